import { Batcher } from '../batcher.js';
import { decode } from './decode.js';
import { describeContent, HEAD_BYTES, NotALogError } from '../formats/refusals.js';
import { DamagedGzipError } from './gzip.js';
import { Splitter } from '../records/json/splitter.js';
import type { ImportJob } from '../job.js';
import { EventSink } from '../sink.js';

/** How long an event from a slow pipe waits for others to share its batch. */
const LINGER_MS = 500;

/** Passes the chunks on, and calls `onLull` whenever waiting for them has added up to a while. */
async function* watchingLulls(bytes: AsyncIterable<Buffer>, onLull: () => Promise<void>): AsyncGenerator<Buffer> {
  const chunks = bytes[Symbol.asyncIterator]();
  for (let waited = 0; ;) {
    const asked = performance.now();
    const next = chunks.next();
    let timer: NodeJS.Timeout | undefined;
    const lull = new Promise<'lull'>(
      (resolve) => (timer = setTimeout(resolve, Math.max(1, LINGER_MS - waited), 'lull')),
    );
    const first = await Promise.race([next, lull]).finally(() => clearTimeout(timer));
    waited = first === 'lull' ? 0 : waited + performance.now() - asked;
    if (first === 'lull') await onLull();
    const { done, value } = await next;
    if (done) return;
    yield value;
  }
}

/**
 * Imports bytes that can be read only once, such as a pipe's. There are no bookmarks: repeats are harmless.
 * `streams` is how many are read at once, and so share one batch's worth of memory.
 */
export async function readStream(
  job: ImportJob,
  bytes: AsyncIterable<Buffer>,
  { label, name, streams = 1 }: { label: string; name?: string; streams?: number },
): Promise<void> {
  const { stats, signal } = job;
  const batcher = new Batcher(job);
  const sink = new EventSink(batcher, stats, label);
  const splitter = new Splitter(sink);
  let head = Buffer.alloc(0);
  let damage: DamagedGzipError | undefined;
  await batcher.publishAs(name);
  try {
    for await (const chunk of decode(watchingLulls(bytes, () => batcher.send()))) {
      if (head.length < HEAD_BYTES) head = Buffer.concat([head, chunk.subarray(0, HEAD_BYTES)]);
      splitter.push(chunk);
      stats.bytesDone += chunk.length;
      stats.bytesRead += chunk.length;
      await batcher.pace(chunk.length * streams);
      signal.throwIfAborted();
    }
    splitter.end();
  } catch (error) {
    if (!(error instanceof DamagedGzipError)) throw error;
    damage = error;
    splitter.end(damage.message);
  } finally {
    if (sink.events > 0) stats.files += 1;
    await batcher.flush();
  }
  if (sink.events === 0 && (head.length > 0 || damage))
    stats.failures.push(new NotALogError(label, describeContent(head, damage)));
}
