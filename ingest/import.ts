// The entry points of an import. A log goes this way: `sources/` finds it and decodes its bytes, `formats/choose.ts`
// picks its format, `LogParser` turns its text into events, `Batcher` gathers those, and `store-batch.ts` writes each batch
// in one transaction.
import type { Database } from '../db/engine/database.js';
import { Batcher } from './batcher.js';
import { follow } from './sources/follow.js';
import { Listing, oldestFirst } from './sources/listing.js';
import { LogReader } from './sources/log-reader.js';
import { cannotRead, isStandardInput, openPipe, type LogSource } from './sources/sources.js';
import { type ImportOptions, type ImportJob, startJob } from './job.js';
import { readPipe } from './sources/pipe.js';
import type { ImportStats } from './stats.js';

const MAX_LISTINGS = 3;

/** Imports a log, in any accepted form, from a stream of bytes. */
export async function importStream(
  database: Database,
  bytes: AsyncIterable<Buffer>,
  options: ImportOptions,
): Promise<Pick<ImportStats, 'newEvents' | 'newSessions' | 'skippedLines'>> {
  const job = await startJob(database, options, false);
  await readPipe({ ...job, restoresPruned: true }, bytes, { shownName: 'input' });
  const { newEvents, newSessions, skippedLines } = job.stats;
  return { newEvents, newSessions, skippedLines };
}

type Task = (signal: AbortSignal) => Promise<void>;

/** Runs the tasks at once. The first failure stops the rest, and is thrown when all have ended. */
export async function together(signal: AbortSignal, tasks: Task[]): Promise<void> {
  const failure = new AbortController();
  const stopAll = (error: unknown): void => failure.abort(error);
  await Promise.all(tasks.map((task) => task(AbortSignal.any([signal, failure.signal])).catch(stopAll)));
  failure.signal.throwIfAborted();
}

/** Reads all pipes at once, since one may never end, or may end only after another has been read. */
function readPipes(job: ImportJob, sources: LogSource[]): Promise<void> {
  const pipes = sources.filter(({ kind }) => kind === 'pipe');
  const tasks = pipes.map((pipe): Task => async (signal) => {
    const shownName = pipe.path === '-' ? 'standard input' : pipe.path;
    const input = openPipe(pipe, signal);
    const pipeJob = { ...job, restoresPruned: isStandardInput(pipe.path) };
    await readPipe(pipeJob, input, { shownName, name: pipe.name, sharers: pipes.length }).finally(() =>
      input.destroy(),
    );
  });
  return together(job.signal, tasks);
}

/** Lists the files again after reading them, as some may have been rotated meanwhile. */
async function readFiles(job: ImportJob, batcher: Batcher, sources: LogSource[]): Promise<void> {
  const { stats } = job;
  const done = new Set<string>();
  for (let round = 1; round <= MAX_LISTINGS; round += 1) {
    const listing =
      round === 1 ? new Listing(sources, (error) => stats.failures.push(error), stats) : new Listing(sources, () => {});
    const files = (await listing.list()).filter(({ inode }) => !done.has(inode));
    if (files.length === 0) return;
    for (const file of files) stats.bytesTotal += file.size;
    for (const file of files.sort(oldestFirst)) {
      const reader = new LogReader(job, batcher, file);
      await reader.readUntil(Infinity).finally(() => reader.close());
      if (!reader.missed) done.add(file.inode);
      else if (round === MAX_LISTINGS) stats.failures.push(cannotRead(file.path, 'it keeps being replaced'));
    }
  }
}

/** Imports what the sources hold now. What could not be imported is in the stats' `failures`. */
export async function importSources(database: Database, sources: LogSource[], options: ImportOptions): Promise<void> {
  const job = await startJob(database, options, false);
  const batcher = new Batcher(job);
  try {
    await readFiles(job, batcher, sources);
    await job.bookmarks.tidy(batcher);
  } finally {
    await batcher.flush();
  }
  await readPipes(job, sources);
}

/**
 * Imports the sources, and then what is added to them. It ends at the signal, or when there are only pipes and all have
 * closed.
 */
export async function followLogs(
  database: Database,
  sources: LogSource[],
  options: ImportOptions & { onCaughtUp(): void },
): Promise<void> {
  const hasFiles = sources.some(({ kind }) => kind !== 'pipe');
  if (hasFiles && options.stats) options.stats.behindSince = Date.now();
  try {
    const job = await startJob(database, options, true);
    await together(job.signal, [
      (signal) => readPipes({ ...job, signal }, sources),
      async (signal) => (hasFiles ? follow({ ...job, signal }, sources, options.onCaughtUp) : options.onCaughtUp()),
    ]);
    if (job.stats.failures[0]) throw job.stats.failures[0];
  } catch (error) {
    if (!options.signal?.aborted) throw error;
  }
}
