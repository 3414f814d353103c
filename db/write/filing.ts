import { isConnect, recordKindOf, type CowrieEvent, type StoredEvent } from '../../domain/session/event.js';
import { canExtend, type Summary } from '../../domain/session/fold.js';
import { inTimeOrder, splitAtConnects } from '../../domain/session/grouping.js';
import { EVENTS_A_PACK } from '../schema/packing.js';
import { sql, type Run } from '../sql.js';
import { CODES, keyOf, valueOfKey } from '../schema/terms.js';
import type { Changes } from './changes.js';
import { isLong, lastPartOf, loadAllEvents, type Group } from './groups.js';
import type { Publisher } from './publisher.js';
import { loadStoredSessions, type StoredSession } from './stored-session.js';
import { selectRows, type Row } from '../schema/tables.js';
import type { StoreState } from './transaction.js';

/** Files new events into sessions: those in order extend a long session, and any others fold their group anew. */
export class Filing {
  readonly newSessions: Row<'sessions'>[] = [];

  constructor(
    private readonly state: StoreState,
    private readonly changes: Changes,
    private readonly publisher: Publisher,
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
    if (this.state.republishing || !canExtend(summary, events)) return false;
    const folded = this.publisher.fold(events, summary);
    if (folded.summary.isAttack !== summary.isAttack) return false;

    const [codes, keys] = [folded.facts.map(([field]) => CODES[field]), folded.facts.map(([, value]) => keyOf(value))];
    const [stored, facts, [text]] = await Promise.all([
      loadStoredSessions(run, [row], new Set([row.id])),
      run<Row<'facts'>>(sql`${selectRows('facts')} where session_id = ${row.id}
        and ((dimension, key) in (select * from unnest(${codes}::int2[], ${keys}::text[]))) is true`),
      folded.commands.length === 0
        ? []
        : run<{ commands: string }>(sql`select ${valueOfKey('commands', sql`${row.commands}::text`)} as commands`),
    ]);
    const before = { ...stored.get(row.id)!, facts };
    this.changes.put(
      before,
      this.publisher.extend({ ...before, commands: text?.commands ?? '' }, folded, events.length),
    );

    const lastPack = group.storedEvents.get(row.id)!.slice(lastPartOf(row) * EVENTS_A_PACK - row.event_count);
    this.changes.putEvents(row.id, lastPack.concat(events), lastPartOf(row));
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
      const after = this.publisher.publish(identity, this.publisher.fold(events), events.length, before?.row);
      this.changes.put(before, after);
      this.changes.putEvents(identity.id, events, before && 0);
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
