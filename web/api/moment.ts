// The moment is what the page knows about the store as a whole: which days have sessions, and the time from which ages
// such as `-24h` count back. Cached answers are dropped whenever it is renewed.
import { isoTime, parseTime } from '../../domain/time.js';
import { around, secondsOf } from '../state/buckets.js';
import { observable } from '../state/observable.js';
import { call, type Query } from './call.js';
import { send } from './send.js';
import type { Moment } from './shapes.js';

/** How long a moment is used. The longer time holds until an answer shows that the store has changed. */
const KEPT_MS = { changed: 30_000, still: 300_000 };

export const moment = observable<Moment | undefined>(undefined);

let fetchedAt = 0;
let hasChanged = false;
let fetching: { done: Promise<Moment>; abort: AbortController } | undefined;

export const versionOf = (headers: Headers): string | null => headers.get('x-data-version');

export function noteChange(): void {
  hasChanged = true;
}

async function fetchMoment(signal: AbortSignal): Promise<Moment> {
  const { answer, headers } = await send(call('/timeseries', { query: { interval: 'day', metrics: ['sensors'] } }), {
    signal,
  });
  const days = answer.data.map((item) => ({
    ...around(secondsOf(item.time), 'day'),
    sensors: Number(item.numberSensors),
  }));
  const [version, known] = [versionOf(headers), moment.get()];
  // An empty store is checked again before every request, so that its first sessions show soon.
  fetchedAt = days.length > 0 ? Date.now() : 0;
  hasChanged = false;
  if (days.length > 0 || version !== known?.version)
    moment.set({ version, now: secondsOf(headers.get('date') ?? new Date().toISOString()), days });
  return moment.get()!;
}

export function currentMoment(): Promise<Moment> {
  if (!fetching && Date.now() - fetchedAt < KEPT_MS[hasChanged ? 'changed' : 'still'])
    return Promise.resolve(moment.get()!);
  if (!fetching) {
    const abort = new AbortController();
    const done = fetchMoment(abort.signal).finally(() => abort.signal.aborted || (fetching = undefined));
    fetching = { done, abort };
  }
  return fetching.done;
}

/** Makes the next request fetch a new moment first. */
export function expireMoment(): void {
  fetching?.abort.abort();
  fetching = undefined;
  fetchedAt = 0;
}

/** Turns ages such as `-24h` into fixed times, so that they mean the same in every request. */
export function asOf({ now }: Moment, query: Query): Query {
  const fixed = (time: unknown): unknown => {
    const age = String(time).startsWith('-') ? parseTime(String(time), now) : undefined;
    return age && age.first >= 0 ? isoTime(age.first) : time;
  };
  return { ...query, start: fixed(query.start), end: fixed(query.end) };
}
