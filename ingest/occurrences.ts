import { crc32 } from 'node:zlib';
import type { CowrieEvent } from '../domain/session/event.js';
import { identityOf } from '../domain/session/identity.js';

export type OccurrenceCounts = [key: string, count: number][];

const GENERATION = 100_000;
const MAX_SAVED = 2000;

/** Tells apart the events of one file that a coarse time makes look alike. */
export class Occurrences {
  private counts: Map<string, number>;
  private earlierCounts = new Map<string, number>();
  /** Those of the latest time. Equal events lie close together, so a bookmark needs no others. */
  private latest: Map<string, number>;
  private latestTime?: number;

  constructor(saved: OccurrenceCounts = []) {
    [this.counts, this.latest] = [new Map(saved), new Map(saved)];
    this.latestTime = saved[0] && parseInt(saved[0][0], 10);
  }

  get saved(): OccurrenceCounts | undefined {
    return this.latest.size === 0 ? undefined : [...this.latest].slice(-MAX_SAVED);
  }

  /** Counts the event, and gives the number of those like it before it. */
  count(event: CowrieEvent): number {
    const { sensor, session, time, eventid } = event;
    const identity = `${sensor}\0${session}\0${eventid}\0${identityOf(event).text}`;
    const key = `${time}:${crc32(identity)}`;
    const earlier = this.counts.get(key) ?? this.earlierCounts.get(key) ?? 0;
    if (this.counts.size >= GENERATION) [this.earlierCounts, this.counts] = [this.counts, new Map()];
    if (time !== this.latestTime || this.latest.size >= GENERATION) [this.latestTime, this.latest] = [time, new Map()];
    this.counts.set(key, earlier + 1);
    this.latest.set(key, earlier + 1);
    return earlier;
  }
}
