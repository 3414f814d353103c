import type { Database } from '../database.js';
import type { Run } from '../../sql.js';
import { FairQueue } from './fair-queue.js';
import { abandoned, explain, overloaded, pastDeadline } from './refusals.js';
import { Snapshot } from './snapshot.js';

const SLOTS = { server: 8, embedded: 1 };
const WAITING = { waitingPerKey: 128, waiting: 1024 };

export type CostlyLane = <Result>(
  keyName: string,
  clientLeft: AbortSignal,
  work: (run: Run) => Promise<Result>,
) => Promise<Result>;

/** Runs each piece of work on a snapshot of its own, when its key's turn comes. */
export function createCostlyLane(database: Database, timeoutSeconds: number): CostlyLane {
  const slots = SLOTS[database.engine];
  // The later timeout frees a connection whose server vanished between the last statement and the rollback.
  const pool = database.openPool({ max: slots, query_timeout: timeoutSeconds + 1 });
  const queue = new FairQueue({ slots, ...WAITING });
  const timeoutMs = Math.ceil(timeoutSeconds * 1000);
  // The embedded engine can only cancel by restarting, which no client may cause just by hanging up.
  const cancelsOnLeaving = database.engine === 'server';

  return (keyName, clientLeft, work) =>
    new Promise((resolve, reject) => {
      if (clientLeft.aborted) return reject(abandoned());
      let snapshot: Snapshot | undefined;
      let started = false;
      let stop: (() => void) | undefined;
      let givenUp = false;

      function giveUp(reason: Error, cancel: boolean): void {
        reject(reason);
        givenUp = true;
        if (cancel) snapshot?.cancel();
        stop?.();
        if (started) return;
        queue.remove(keyName, task);
        stopWatching();
      }

      const deadline = setTimeout(() => giveUp(pastDeadline(timeoutSeconds), true), timeoutMs);
      const onLeft = (): void => giveUp(abandoned(), cancelsOnLeaving);
      clientLeft.addEventListener('abort', onLeft);

      function stopWatching(): void {
        clearTimeout(deadline);
        clientLeft.removeEventListener('abort', onLeft);
      }

      // The caller may have its answer early; the slot and the deadline hold until the database has stopped working.
      async function task(): Promise<void> {
        started = true;
        try {
          snapshot = new Snapshot(await pool.reserve(), timeoutMs);
          const { run } = snapshot;
          if (!givenUp) {
            await new Promise<void>((done, fail) => {
              stop = done;
              work(run).then(resolve).then(done, fail);
            });
          }
        } catch (error) {
          reject(explain(error, timeoutSeconds));
        }
        await snapshot?.end();
        stopWatching();
      }

      if (!queue.add(keyName, task)) giveUp(overloaded(), false);
    });
}
