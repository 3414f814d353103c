import { isDeepStrictEqual } from 'node:util';
import type { Locate } from '../../domain/location.js';
import { describeCap } from '../../domain/session/caps.js';
import { mergeCopies, type Merged, type Merging } from '../../domain/session/copies.js';
import { isConnect, recordKindOf, type StoredEvent } from '../../domain/session/event.js';
import { canExtend, type Fold, type Summary } from '../../domain/session/fold.js';
import { inTimeOrder, splitAtConnects } from '../../domain/session/grouping.js';
import { EVENTS_A_PACK } from '../schema/packing.js';
import { selectRows, type Row } from '../schema/tables.js';
import { sql, type Run } from '../sql.js';
import { extendSession, loadCommands } from './extend.js';
import { isLong, lastPartOf, loadAllEvents, loadNearbyEvents, type Group } from './groups.js';
import { insertEvents } from './late-events.js';
import { loggedTargets, noteAddresses, type Labels } from './logged-sensors.js';
import { nameSessions } from './names.js';
import { PendingWrites } from './pending-writes.js';
import { foldWithReferences } from './huge-sessions.js';
import { refold } from './refold.js';
import { RowBuilder, type SessionIdentity } from './row-builder.js';
import { BYTES_A_SLICE, inSlices, sizesOf } from './sizes.js';
import { loadStoredSessions, summaryOf } from './stored-session.js';
import { awaitsRepublishing, type StoreState } from './transaction.js';

export interface Assembled {
  newEvents: number;
  newSessions: number;
  /** The sessions that a cap has cut, with what it leaves out. */
  capped: { sensor: string; session: string; what: string }[];
}

/** A session that is new or has changed, with all its events. */
interface Draft {
  group: Group;
  events: StoredEvent[];
  row?: Row<'sessions'>;
  /**
   * False if the timeline stays the same, because copies only gave a finer precision or a better format for known
   * events.
   */
  differs: boolean;
}

const NOTHING: Merging = { added: [], revised: new Map() };

const isSameInTimeline = (a: StoredEvent, b: StoredEvent): boolean =>
  a === b || (a.time === b.time && a.eventid === b.eventid && isDeepStrictEqual(a.fields, b.fields));

/** The number of the first pack that must be written again. If no event has changed, that is the last pack. */
function firstChangedPart(stored: StoredEvent[], events: StoredEvent[]): number {
  const place = events.findIndex((event, at) => event !== stored[at]);
  return Math.floor((place < 0 ? events.length - 1 : place) / EVENTS_A_PACK);
}

/**
 * Adds a batch's events to their sessions. Usually a session is loaded whole and folded again with its new events. A
 * long one is extended from its stored summary instead, where that gives the same result.
 *
 * The work is done in slices, each of a size that fits in memory.
 */
export class SessionAssembler {
  readonly result: Assembled = { newEvents: 0, newSessions: 0, capped: [] };
  /** The events of the current slice that are new, or that improve on a stored copy. */
  #accepted: StoredEvent[] = [];

  constructor(
    private readonly run: Run,
    private readonly state: StoreState,
    private readonly context: { labels: Labels; locate: Locate; takenNames: Set<string>; onSent?(): void },
  ) {}

  async assemble(groups: Group[]): Promise<void> {
    const done = new Set<Group>();
    const commandsLengthOf = ({ stored }: Group): number => summaryOf(stored[0]!).commandsLength;
    for (const slice of inSlices(groups.filter(isLong), commandsLengthOf)) {
      await this.#write(async (writes, builder) => {
        for (const group of slice) if (await this.#addToLong(group, writes, builder)) done.add(group);
      });
    }
    const whole = groups.filter((group) => !done.has(group));
    const storedRows = whole.flatMap((group) => group.stored);
    const sizes = await sizesOf(this.run, storedRows);
    const sizeOf = ({ stored }: Group): number => stored.reduce((sum, row) => sum + sizes.get(row.id)!, 0);
    for (const slice of inSlices(whole, sizeOf))
      await this.#write((writes, builder) => this.#foldAnew(slice, sizeOf(slice[0]!) > BYTES_A_SLICE, writes, builder));
  }

  /** Writes one slice, whose changes `fill` collects. */
  async #write(fill: (writes: PendingWrites, builder: RowBuilder) => Promise<void>): Promise<void> {
    const { run, state, context } = this;
    const writes = new PendingWrites(state);
    this.#accepted = [];
    await fill(writes, new RowBuilder(state, context.labels, context.locate, writes));
    await Promise.all([writes.write(run, context.onSent), noteAddresses(run, loggedTargets(this.#accepted))]);
  }

  /**
   * Folds the groups' sessions from all their events. With `isHuge`, there is one group that is too large for a slice,
   * and its payloads are read a few at a time.
   */
  async #foldAnew(whole: Group[], isHuge: boolean, writes: PendingWrites, builder: RowBuilder): Promise<void> {
    const { run, context } = this;
    const storedEvents = await loadAllEvents(run, whole, isHuge);
    const drafts = whole.flatMap((group) => this.#draft(group, storedEvents));
    const newIds = drafts.filter(({ row }) => !row).map(({ group }) => group.session);
    const changedRows = drafts.flatMap(({ row }) => row ?? []);
    const [stored, names] = await Promise.all([
      loadStoredSessions(run, changedRows),
      nameSessions(run, newIds, context.takenNames),
    ]);
    const folds: Fold[] = [];
    for (const { events } of drafts)
      folds.push(isHuge ? await foldWithReferences(run, builder, events) : builder.fold(events));
    await builder.addSamples(run, folds);
    let named = 0;
    for (const [place, { group, events, row, differs }] of drafts.entries()) {
      const identity = row ? keptIdentity(group, row) : this.#newIdentity(group, names[named++]!);
      const folded = folds[place]!;
      const after = builder.build(identity, folded, events.length, row);
      if (differs) writes.put(row && stored.get(row.id), after);
      else writes.putIfDifferent(stored.get(identity.id)!, after);
      const part = row && firstChangedPart(storedEvents.get(row.id)!, events);
      writes.putEvents(identity.id, part ? events.slice(part * EVENTS_A_PACK) : events, part);
      this.#noteCaps(group, folded.summary);
    }
  }

  #newIdentity({ sensor, session, label, stored }: Group, name: string): SessionIdentity {
    this.result.newSessions += 1;
    return {
      id: (this.state.last_session_id += 1),
      session: name,
      logged_sensor: sensor,
      label: label ?? stored.find((row) => row.logged_sensor === sensor)?.label ?? null,
      logged_session: name === session ? null : session,
    };
  }

  #noteCaps({ sensor, session }: Group, summary: Summary, earlier?: Summary): void {
    for (const cap of summary.leftOut ?? []) {
      if (!earlier?.leftOut?.includes(cap)) this.result.capped.push({ sensor, session, what: describeCap(cap) });
    }
  }

  /**
   * Turns an arrival into an event to store. One that replaces the copy `before` keeps that copy's record id and
   * version, so that an attempt or a file keeps its published id.
   */
  #accept({ time, precision, eventid, fields, format }: Merged, before?: StoredEvent): StoredEvent {
    const { state } = this;
    const version = before?.version ?? state.version + 1;
    const event: StoredEvent = { time, precision, eventid, fields, format, version, recordId: undefined };
    const kind = recordKindOf(event);
    if (kind) {
      event.recordId =
        before?.recordId ?? (kind === 'attempt' ? (state.last_attempt_id += 1) : (state.last_malware_id += 1));
    }
    if (!before) this.result.newEvents += 1;
    this.#accepted.push(event);
    return event;
  }

  /**
   * Adds arrivals to a long session without loading all its events. Returns false, having done nothing, if they change
   * a stored event or may begin another session: the group must then be folded whole.
   */
  async #addToLong(group: Group, writes: PendingWrites, builder: RowBuilder): Promise<boolean> {
    const { run, state } = this;
    const row = group.stored[0]!;
    const summary = summaryOf(row);
    const nearby = await loadNearbyEvents(run, group);
    const { added, revised } = group.arrivals.length > 0 ? mergeCopies(nearby, group.arrivals) : NOTHING;
    const connects = added.filter(isConnect).length + (summary.connectedAt === undefined ? 0 : 1);
    if (revised.size > 0 || connects > 1) return false;
    if (added.length === 0) return true;

    const events = added.map((event) => this.#accept(event));
    // A summary cannot be extended if an earlier release wrote it, or if it still awaits new settings or rules.
    const isCurrent = summary.findings && !awaitsRepublishing(state, row.id);
    const commands = isCurrent && canExtend(summary, events) ? await loadCommands(run, row) : undefined;
    if (commands === undefined) {
      await insertEvents(run, state, row, events);
      await refold(run, state, [row], this.context.locate);
      const [after] = await run<Row<'sessions'>>(sql`${selectRows('sessions')} where id = ${row.id}::int8`);
      this.#noteCaps(group, summaryOf(after!), summary);
      return true;
    }
    const { before, after } = await extendSession(run, builder, row, commands, events);
    writes.put(before, after);
    const lastPack = nearby.slice(lastPartOf(row) * EVENTS_A_PACK - row.event_count);
    writes.putEvents(row.id, lastPack.concat(events), lastPartOf(row));
    this.#noteCaps(group, summaryOf(after.row), summary);
    return true;
  }

  /**
   * Works out which of a group's sessions its arrivals add or change. With no arrivals, it finds the stored sessions
   * that this release's rules split differently.
   */
  #draft(group: Group, storedEvents: Map<number, StoredEvent[]>): Draft[] {
    const { stored, arrivals } = group;
    const known = stored.flatMap((row) => storedEvents.get(row.id)!);
    const { added, revised } = arrivals.length > 0 ? mergeCopies(known, arrivals) : NOTHING;
    const accepted = added.map((event) => this.#accept(event));
    if (stored.length === 0) return splitAtConnects(accepted).map((events) => ({ group, events, differs: true }));

    const revisions = new Map(Array.from(revised, ([before, merged]) => [before, this.#accept(merged, before)]));
    const current = (event: StoredEvent): StoredEvent => revisions.get(event) ?? event;
    // A stored session's id and name stay with its connect event, or with its first event where it has none.
    const anchorOf = (events: StoredEvent[]): StoredEvent => current(events.find(isConnect) ?? events[0]!);
    const owners = new Map(stored.map((row) => [anchorOf(storedEvents.get(row.id)!), row]));
    const parts = splitAtConnects(inTimeOrder(known.map(current).concat(accepted)));
    return parts
      .flatMap((part) => keepApart(part, owners, storedEvents, current))
      .flatMap((events): Draft[] => {
        const row = owners.get(events.find((event) => owners.has(event))!);
        if (!row) return [{ group, events, differs: true }];
        const old = storedEvents.get(row.id)!;
        const isSame = (alike: (a: StoredEvent, b: StoredEvent) => boolean): boolean =>
          old.length === events.length && old.every((event, place) => alike(event, events[place]!));
        if (isSame(Object.is) && row.logged_sensor === group.sensor) return [];
        return [{ group, events, row, differs: !isSame(isSameInTimeline) }];
      });
  }
}

/** A session whose log named no sensor takes the sensor of a copy that does name one, and that copy's label too. */
const keptIdentity = ({ sensor, label }: Group, row: Row<'sessions'>): SessionIdentity =>
  row.logged_sensor === sensor ? row : { ...row, logged_sensor: sensor, label: label ?? null };

/**
 * Separates events that belong to different stored sessions. A finer copy can give two connects the same time, but both
 * sessions' ids are published, so they must not merge.
 */
function keepApart(
  events: StoredEvent[],
  owners: Map<StoredEvent, Row<'sessions'>>,
  storedEvents: Map<number, StoredEvent[]>,
  current: (event: StoredEvent) => StoredEvent,
): StoredEvent[][] {
  const [, ...others] = events.flatMap((event) => owners.get(event) ?? []);
  const owned = others.map((row) => new Set(storedEvents.get(row.id)!.map(current)));
  const rest = events.filter((event) => !owned.some((own) => own.has(event)));
  return [rest, ...owned.map((own) => events.filter((event) => own.has(event)))];
}
