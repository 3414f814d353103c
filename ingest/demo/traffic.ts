import type { Captures } from './captures.js';
import { schedule } from './schedule.js';
import type { LoggedEvent, TimedEvent } from './transcript.js';
import { Visitors } from './visitors.js';

export { locateGenerated } from './networks.js';

export interface TrafficOptions {
  seed: number;
  sessions: number;
  start: Date;
  end: Date;
  /** Is filled with the files and recordings that the events name. */
  captures?: Captures;
}

const CHUNK_LENGTH = 1 << 16;

/**
 * Merges the events of overlapping sessions into time order. Each session's events are held in reverse, and so are the
 * sessions, so that the next event can be taken from the end of both lists.
 */
class OpenSessions {
  private readonly sessions: TimedEvent[][] = [];

  add(reversed: TimedEvent[]): void {
    const { time } = reversed.at(-1)!;
    let [low, high] = [0, this.sessions.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.sessions[middle]!.at(-1)!.time > time) low = middle + 1;
      else high = middle;
    }
    this.sessions.splice(low, 0, reversed);
  }

  takeBefore(time: number): LoggedEvent | undefined {
    const due = this.sessions.at(-1);
    if (due === undefined || due.at(-1)!.time >= time) return undefined;
    const { event } = this.sessions.pop()!.pop()!;
    if (due.length > 0) this.add(due);
    return event;
  }
}

/** Cowrie events of exactly `sessions` whole sessions, in time order. The same options give the same events. */
export function* generateTraffic({ seed, sessions, start, end, captures }: TrafficOptions): Iterable<LoggedEvent> {
  const { campaignShare, arrivals } = schedule(seed, sessions, start.getTime(), end.getTime());
  const visitors = new Visitors(seed, campaignShare, end.getTime(), captures);
  const open = new OpenSessions();
  let event: LoggedEvent | undefined;
  for (const arrival of arrivals) {
    const events = visitors.visit(arrival);
    while ((event = open.takeBefore(events[0]!.time))) yield event;
    open.add(events.reverse());
  }
  while ((event = open.takeBefore(Infinity))) yield event;
}

/** The events as a log file's bytes, in chunks of whole lines. */
export async function* logLines(events: Iterable<LoggedEvent>): AsyncIterable<Buffer> {
  let chunk = '';
  for (const event of events) {
    chunk += `${JSON.stringify(event)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield Buffer.from(chunk);
    chunk = '';
  }
  if (chunk !== '') yield Buffer.from(chunk);
}
