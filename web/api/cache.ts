// Keeps the answers of the current moment (see moment.ts) by their URLs. Panels that ask for the same URL share one
// request, which is aborted when no panel waits for it any more.
import { keyState } from '../state/key.js';
import { observable } from '../state/observable.js';
import { call, type Call } from './call.js';
import { asOf, currentMoment, expireMoment, moment, noteChange, versionOf } from './moment.js';
import { send, type RequestFailure } from './send.js';

export interface Watcher {
  isInSight(): boolean;
  onSettled(): void;
}

export interface Entry<Answer> {
  answer?: Answer;
  failure?: RequestFailure;
  watchers: Set<Watcher>;
  abort: AbortController;
}

const MAX_ENTRIES = 300;

const entries = new Map<string, Entry<unknown>>();

/** Goes up by one whenever answers are dropped, which makes the panels ask again. */
export const generation = observable(0);
export const lastFailure = observable<RequestFailure | undefined>(undefined);

function drop(isDropped: (entry: Entry<unknown>, url: string) => boolean = () => true): void {
  for (const [url, entry] of entries) {
    if (!isDropped(entry, url)) continue;
    entries.delete(url);
    entry.abort.abort();
  }
  generation.set(generation.get() + 1);
}

export function renewAll(): void {
  expireMoment();
  drop();
}

const failedTemporarily = (entry: Entry<unknown>): boolean => entry.failure?.isTemporary ?? false;
export const hasTemporaryFailures = (): boolean => [...entries.values()].some(failedTemporarily);
export const retryFailed = (): void => drop(failedTemporarily);

/** The key's limits, and which tags are rare, hardly change. Keeping them spares a click two requests. */
const LASTING = [call('/key', {}).url, call('/tags', {}).url];

moment.follow(() => drop((_, url) => moment.get() === undefined || !LASTING.includes(url)));
// A change of key drops all answers, because the new key may not be allowed to see them.
keyState.follow(() => {
  expireMoment();
  moment.set(undefined);
});

export const cached = <Answer>({ url }: Call<Answer>): Entry<Answer> | undefined =>
  entries.get(url) as Entry<Answer> | undefined;

async function fill<Answer>(entry: Entry<Answer>, call: Call<Answer>): Promise<void> {
  const { signal } = entry.abort;
  const at = await currentMoment();
  const isInSight = (): boolean => [...entry.watchers].some((watcher) => watcher.isInSight());
  const { answer, headers } = await send(call, { signal, isInSight, amend: (query) => asOf(at, query) });
  signal.throwIfAborted();
  if ((versionOf(headers) ?? at.version) !== at.version) noteChange();
  entry.answer = answer;
}

function load<Answer>(call: Call<Answer>): Entry<Answer> {
  const entry: Entry<Answer> = { watchers: new Set(), abort: new AbortController() };
  entries.set(call.url, entry);
  const [oldest] = [...entries].find(([, { watchers }]) => watchers.size === 0)!;
  if (entries.size > MAX_ENTRIES) entries.delete(oldest);

  void fill(entry, call)
    .catch((failure: RequestFailure) => entry.abort.signal.aborted || lastFailure.set((entry.failure = failure)))
    .then(() => entry.watchers.forEach((watcher) => watcher.onSettled()));
  return entry;
}

/** Sends the request, unless its answer is cached or under way. Returns a function that stops watching. */
export function watch(call: Call<unknown>, watcher: Watcher): () => void {
  const entry = cached(call) ?? load(call);
  // A cached answer is shown at once. It is renewed if its moment has grown old.
  if (entry.answer !== undefined) currentMoment().catch(() => {});
  entry.watchers.add(watcher);
  return () => {
    entry.watchers.delete(watcher);
    // Aborting is put off until the next view is drawn, because that view may want the same answer.
    queueMicrotask(() => {
      if (entry.watchers.size > 0 || entry.answer !== undefined) return;
      entry.abort.abort();
      if (entries.get(call.url) === entry) entries.delete(call.url);
    });
  };
}
