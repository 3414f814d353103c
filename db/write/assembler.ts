import { isConnect, recordKindOf, type CowrieEvent, type StoredEvent } from '../../domain/session/event.js';
import { canExtend, type Summary } from '../../domain/session/fold.js';
import { inTimeOrder, splitAtConnects } from '../../domain/session/grouping.js';
import { EVENTS_A_PACK } from '../schema/packing.js';
import type { Run } from '../sql.js';
import { foldOnto } from './extend.js';
import type { PendingWrites } from './pending-writes.js';
import { isLong, lastPartOf, loadAllEvents, type Group } from './groups.js';
import type { RowBuilder } from './row-builder.js';
import { loadStoredSessions, type StoredSession } from './stored-session.js';
import type { Row } from '../schema/tables.js';
import { awaitsRepublishing, type StoreState } from './transaction.js';

/** Files new events into sessions: those in order extend a long session, and any others fold their group anew. */
export class SessionAssembler {
  readonly newSessions: Row<'sessions'>[] = [];

  constructor(
    private readonly state: StoreState,
    private readonly writes: PendingWrites,
    private readonly builder: RowBuilder,
    private readonly label: string | null,
  ) {}

  async file(run: Run, groups: Group[]): Promise<void> {
    const rebuilt: [Group, StoredEvent[]][] = [];
    for (const group of groups) {
      const events = group.arrivals.map((event) => this.#accept(event));
      if (!isLong(group) || !(await this.#extend(run, group, events))) rebuilt.push([group, events]);
    }
    const known = rebuilt.map(([group]) => group).filter((group) => group.stored.length > 0);
    const [stored] = await Promise.all([
      loadStoredSessions(
        run,
        known.flatMap((group) => group.stored),
      ),
      loadAllEvents(run, known.filter(isLong)),
    ]);
    for (const [group, events] of rebuilt) this.#rebuild(group, events, stored);
  }

  #accept({ time, eventid, fields }: CowrieEvent): StoredEvent {
    const { state } = this;
    const event: StoredEvent = { time, eventid, fields, version: state.version + 1, recordId: undefined };
    const kind = recordKindOf(event);
    if (kind) event.recordId = kind === 'attempt' ? (state.last_attempt_id += 1) : (state.last_malware_id += 1);
    return event;
  }

  /** False where the events change more than the session's end. */
  async #extend(run: Run, group: Group, events: StoredEvent[]): Promise<boolean> {
    const row = group.stored[0]!;
    const summary = JSON.parse(row.summary!) as Summary;
    // While settings are being applied, the summary may still follow the old ones.
    if (awaitsRepublishing(this.state, row.id) || !canExtend(summary, events)) return false;
    const before = (await loadStoredSessions(run, [row])).get(row.id)!;
    const folded = await foldOnto(run, { texts: this.writes.texts, builder: this.builder }, before, summary, events);
    if (!folded) return false;
    this.writes.put(before, this.builder.build(row, folded, row.event_count + events.length, row));

    const lastPack = group.storedEvents.get(row.id)!.slice(lastPartOf(row) * EVENTS_A_PACK - row.event_count);
    this.writes.putEvents(row.id, lastPack.concat(events), lastPartOf(row));
    return true;
  }

  #rebuild(group: Group, added: StoredEvent[], stored: Map<number, StoredSession>): void {
    const all = group.stored.length === 0 ? added : inTimeOrder([...group.storedEvents.values(), added].flat());
    const owners = ownersOf(group, stored);
    for (const events of splitAtConnects(all)) {
      const before = owners.size === 0 ? undefined : events.map((event) => owners.get(event)).find(Boolean);
      const old = before && group.storedEvents.get(before.row.id)!;
      if (old?.length === events.length && old.every((event, place) => event === events[place])) continue;

      const identity = before?.row ?? {
        id: (this.state.last_session_id += 1),
        session: group.session,
        logged_sensor: group.sensor,
        label: this.label ?? group.stored[0]?.label ?? null,
        logged_session: null,
      };
      const after = this.builder.build(identity, this.builder.fold(events), events.length, before?.row);
      this.writes.put(before, after);
      this.writes.putEvents(identity.id, events, before && 0);
      if (!before) this.newSessions.push(after.row);
    }
  }
}

const NO_OWNERS = new Map<StoredEvent, StoredSession>();

/** A stored session's id and name stay with its connect event, or with its first event where it has none. */
function ownersOf(group: Group, stored: Map<number, StoredSession>): Map<StoredEvent, StoredSession> {
  if (group.stored.length === 0) return NO_OWNERS;
  return new Map(
    Array.from(group.storedEvents, ([id, events]) => [events.find(isConnect) ?? events[0]!, stored.get(id)!]),
  );
}
