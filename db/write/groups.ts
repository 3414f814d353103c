import { isConnect, type CowrieEvent, type StoredEvent } from '../../domain/session/event.js';
import { inTimeOrder, unseenEvents } from '../../domain/session/grouping.js';
import { loadEvents, ofSessions } from '../schema/events.js';
import { EVENTS_A_PACK } from '../schema/packing.js';
import { sql, type Run } from '../sql.js';
import { loggedIdOf } from './stored-session.js';
import { selectRows, type Row } from '../schema/tables.js';

/** The events of a batch with one logged sensor and id, and what the store already has under that pair. */
export interface Group {
  sensor: string;
  session: string;
  /** In time order, and only the new ones once `dropRepeats` has run. */
  arrivals: CowrieEvent[];
  stored: Row<'sessions'>[];
  /** By session id. Of a long session, only the last packs. */
  storedEvents: Map<number, StoredEvent[]>;
}

export function groupEvents(events: readonly CowrieEvent[]): Group[] {
  const groups: Group[] = [];
  const bySensor = new Map<string, Map<string, Group>>();
  for (const event of events) {
    const { sensor, session } = event;
    const byId = bySensor.get(sensor) ?? bySensor.set(sensor, new Map()).get(sensor)!;
    let group = byId.get(session);
    if (!group) {
      byId.set(session, (group = { sensor, session, arrivals: [], stored: [], storedEvents: NO_EVENTS }));
      groups.push(group);
    }
    group.arrivals.push(event);
  }
  for (const group of groups) group.arrivals = unseenEvents([], inTimeOrder(group.arrivals));
  return groups;
}

const NO_EVENTS = new Map<number, StoredEvent[]>();

/** Gives each group its stored sessions, and returns the `session` values that are taken, of any sensor. */
export async function findStored(run: Run, groups: Group[]): Promise<Set<string>> {
  const ids = groups.map((group) => group.session);
  const rows = await run<Row<'sessions'>>(sql`
    ${selectRows('sessions')} where session = any(${ids}::text[])
    union all
    ${selectRows('sessions')} where logged_session = any(${ids}::text[])
    order by started_at, id`);
  const byPair = new Map<string, Map<number, Row<'sessions'>>>();
  for (const row of rows) {
    const pair = `${row.logged_sensor}\0${loggedIdOf(row)}`;
    byPair.set(pair, (byPair.get(pair) ?? new Map<number, Row<'sessions'>>()).set(row.id, row));
  }
  if (rows.length > 0) {
    for (const group of groups) group.stored = [...(byPair.get(`${group.sensor}\0${group.session}`)?.values() ?? [])];
  }
  return new Set(rows.map((row) => row.session));
}

/** The stored sessions that a group's arrivals belong to. The others only share their id, and may be another machine's. */
export function reachedSessions({ stored, arrivals }: Group): Row<'sessions'>[] {
  if (stored.length === 0) return stored;
  const secondOf = ({ time }: CowrieEvent): number => Math.floor(time / 1e6);
  const starts = [...stored.map((row) => row.started_at), ...arrivals.filter(isConnect).map(secondOf)].sort(
    (a, b) => a - b,
  );
  const reached = new Set<number>();
  let place = 0;
  for (const event of arrivals) {
    while (secondOf(event) >= (starts[place + 1] ?? Infinity)) place += 1;
    reached.add(starts[place]!);
  }
  return stored.filter((row) => reached.has(row.started_at));
}

/** A long session that is alone in its group is extended, if it can be, without reading all its events. */
export const isLong = ({ stored }: Group): boolean => stored.length === 1 && stored[0]!.summary !== null;

export const lastPartOf = (row: Row<'sessions'>): number => Math.ceil(row.event_count / EVENTS_A_PACK) - 1;

function attach(groups: Group[], events: Map<number, StoredEvent[]>): void {
  for (const group of groups) group.storedEvents = new Map(group.stored.map(({ id }) => [id, events.get(id) ?? []]));
}

export async function loadAllEvents(run: Run, groups: Group[]): Promise<void> {
  const ids = groups.flatMap((group) => group.stored.map((row) => row.id));
  if (ids.length > 0) attach(groups, await loadEvents(run, ofSessions(ids)));
}

/** The packs that could hold a repeat of an arrival, and the last one, which has room for more. */
async function loadNearbyEvents(run: Run, group: Group): Promise<void> {
  const row = group.stored[0]!;
  const [earliest, latest] = [group.arrivals[0]!.time, group.arrivals.at(-1)!.time];
  const nearby = sql`p.session_id = ${row.id} and (
    p.part = ${lastPartOf(row)} or p.last_time between ${earliest} and ${latest}
    or p.part = (select min(part) from packs where session_id = ${row.id} and last_time > ${latest}))`;
  attach([group], await loadEvents(run, nearby));
}

export async function dropRepeats(run: Run, groups: Group[]): Promise<void> {
  const known = groups.filter((group) => group.stored.length > 0);
  const short = known.filter((group) => !isLong(group));
  await Promise.all([loadAllEvents(run, short), ...known.filter(isLong).map((group) => loadNearbyEvents(run, group))]);
  for (const group of known) group.arrivals = unseenEvents([...group.storedEvents.values()].flat(), group.arrivals);
}
