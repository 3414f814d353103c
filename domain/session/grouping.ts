// Which events are new, and which session each belongs to, among those with one logged sensor and id.
import { isConnect, type CowrieEvent } from './event.js';

type Event = Pick<CowrieEvent, 'time' | 'eventid' | 'fields'>;

/** The sort is stable, so ties keep the order of reading. */
export const inTimeOrder = <Timed extends Event>(events: Timed[]): Timed[] => events.sort((a, b) => a.time - b.time);

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

const identityOf = ({ eventid, fields }: Event): string => JSON.stringify([eventid, fields], withSortedKeys);

/** The arrivals that repeat neither a stored event nor an earlier arrival. */
export function unseenEvents<Arrival extends Event>(stored: readonly Event[], arrivals: readonly Arrival[]): Arrival[] {
  // Most instants have one event, whose identity is then never worked out.
  const seen = new Map<number, Event | Set<string>>();
  function isFirst(event: Event): boolean {
    let others = seen.get(event.time);
    if (others === undefined) {
      seen.set(event.time, event);
      return true;
    }
    if (!(others instanceof Set)) seen.set(event.time, (others = new Set([identityOf(others)])));
    return others.size < others.add(identityOf(event)).size;
  }
  stored.forEach(isFirst);
  return arrivals.filter(isFirst);
}

/** Splits events in time order: each belongs to the last connect at or before it, or to the first where none is. */
export function splitAtConnects<Timed extends Event>(events: Timed[]): Timed[][] {
  const connects = [...new Set(events.filter(isConnect).map((event) => event.time))];
  if (connects.length <= 1) return [events];
  const sessions = connects.map((): Timed[] => []);
  let current = 0;
  for (const event of events) {
    while (event.time >= (connects[current + 1] ?? Infinity)) current += 1;
    sessions[current]!.push(event);
  }
  return sessions;
}
