// Runs the background work on stored sessions, such as an upgrade or a prune, and reports its progress.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { SweepOptions } from '../db/admin/sweep.js';
import { deleteExpiredTexts, dropAbandonedLocating, finishWork, readProgress } from '../db/admin/unfinished.js';
import { deleteIdleColumnStores } from '../db/columns/folder.js';
import type { Database } from '../db/engine/database.js';
import { isUnavailable } from '../db/engine/errors.js';
import type { StoreState, UnfinishedWork } from '../db/write/transaction.js';
import { OperatorError } from '../domain/errors.js';
import type { Locate } from '../domain/location.js';
import { columnsFolderOf, stopSignal } from './command.js';
import type { Config } from './config.js';
import { Locations } from './locations.js';
import { reasonOf, warn } from './terminal.js';

const REPORT_EVERY_MS = 5000;
const POLL_MS = 1000;
/** Work that has not moved for so many polls was left by a command that has ended. */
const IDLE_POLLS = 3;
const RETRY_MS = 30_000;

const DESCRIPTIONS: Record<UnfinishedWork, string> = {
  upgrade: 'the upgrade of stored sessions',
  'sensor-settings': "a change of sensors' settings",
  hiding: 'a change of hidden addresses',
  tags: 'tagging by new rules',
  repair: 'a repair',
  prune: 'a prune',
  samples: 'giving new samples to their sessions',
  locations: 'locating stored sessions',
};

export const describeWork = (unfinished: readonly UnfinishedWork[]): string =>
  new Intl.ListFormat('en').format(unfinished.map((work) => DESCRIPTIONS[work]));

/** Says every few seconds how far the work is. */
export function progressReporter(): SweepOptions['onProgress'] {
  let reportedAt = performance.now();
  return ({ pruning, republishing, unfinished }: StoreState) => {
    const sweep = pruning[0] ?? republishing;
    if (!sweep || performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    warn(`Working on ${describeWork(unfinished)}: ${Math.floor((100 * sweep.after) / sweep.last)}% done.`);
  };
}

export const stoppedEarly = (): OperatorError =>
  new OperatorError('Stopped before every stored session was dealt with: run this again, or `serve` or `import`.');

/** The last step of a command that changed what is published. It fails when it is interrupted. */
export async function finishRepublishing(database: Database, config: Config): Promise<number> {
  const signal = stopSignal();
  const { unfinished } = await readProgress(database);
  if (unfinished.includes('hiding') || unfinished.includes('prune'))
    await deleteIdleColumnStores(columnsFolderOf(config));
  const { locate } = await Locations.open(config);
  const updated = await finishWork(database, locate, { onProgress: progressReporter(), signal });
  if (signal.aborted) throw stoppedEarly();
  return updated;
}

interface Background {
  database: Database;
  locate: Locate;
  signal: AbortSignal;
}

async function takeOver({ database, locate, signal }: Background): Promise<void> {
  const begun = (await readProgress(database)).unfinished.filter((work) => work !== 'locations');
  if (begun.length > 0) warn(`Working on ${describeWork(begun)}.`);
  await finishWork(database, locate, { onProgress: progressReporter(), signal });
  if (begun.length > 0 && !signal.aborted) warn(`Finished ${describeWork(begun)}.`);
}

/**
 * Finishes the work that is waiting, and then any that a killed command leaves, until the signal comes. It never
 * rejects.
 */
export async function watchUnfinishedWork(background: Background): Promise<void> {
  const { database, signal } = background;
  const pause = (time: number): Promise<unknown> => sleep(time, undefined, { signal }).catch(() => {});
  let last: unknown;
  let idlePolls = 0;
  // What is waiting at the start is taken over at once.
  let isDue = true;
  let isCutOff = false;
  for (; !signal.aborted; await pause(POLL_MS)) {
    try {
      const progress = await readProgress(database);
      idlePolls = isDeepStrictEqual(progress, last) ? idlePolls + 1 : 0;
      last = progress;
      const isAbandoned = progress.unfinished.length > 0 && idlePolls >= IDLE_POLLS;
      if (isAbandoned && progress.unfinished.includes('locations')) await dropAbandonedLocating(database);
      if (isDue || isAbandoned) await takeOver(background);
      isDue = false;
      await deleteExpiredTexts(database);
      isCutOff = false;
    } catch (error) {
      // An outage is reported once, and the work goes on as soon as it is over.
      if (signal.aborted || (isCutOff && isUnavailable(error))) continue;
      warn(`Cannot finish the work on stored sessions yet: ${reasonOf(error)}`);
      isCutOff = isUnavailable(error);
      if (!isCutOff) await pause(RETRY_MS);
    }
  }
}

/**
 * Runs an import, and does the unfinished work at the same time. An import that does not follow its logs also waits for
 * that work.
 */
export async function besideUnfinishedWork(
  { follows, ...background }: Background & { follows: boolean },
  work: () => Promise<void>,
): Promise<void> {
  if (follows) {
    const ending = new AbortController();
    const watching = watchUnfinishedWork({
      ...background,
      signal: AbortSignal.any([background.signal, ending.signal]),
    });
    return work().finally(async () => {
      ending.abort();
      await watching;
    });
  }
  for (const result of await Promise.allSettled([work(), takeOver(background)])) {
    if (result.status === 'rejected') throw result.reason;
  }
  // The import may have asked for more work, by giving a sensor a new NAME.
  await takeOver(background);
}
