// Gives a request a snapshot of the column store. The request first waits for the column store to catch up, and then
// for its key's turn. If the column store fails in any way, the request passes on to PostgreSQL.
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, UnavailableError } from '../../domain/errors.js';
import { errorMessage } from '../engine/errors.js';
import { createLane } from '../engine/lanes/lane.js';
import { readStoreStatus } from '../read/postgres.js';
import type { QueryContext } from '../read/context.js';
import { Outdated, PassOver, type Snapshot } from '../read/snapshot.js';
import type { Run } from '../sql.js';
import type { ColumnFile, ColumnSnapshot } from './column-file.js';
import type { ColumnStore, ColumnStoreLog } from './column-store.js';
import { isDamage } from './duckdb.js';

/** Each of DuckDB's statements holds one of the four threads that Node.js also needs for files and compression. */
const SLOTS = 3;
/** How many times a request is tried, if its records change before they are loaded. A later try that fails costs little. */
const TRIES = 8;
const MOST_WAITED_SECONDS = 10;

/** Throws PassOver where PostgreSQL must answer instead. */
export type ColumnsLane = <Result>(
  keyName: string,
  ended: AbortSignal,
  context: QueryContext,
  work: (snapshot: Snapshot) => Promise<Result>,
) => Promise<Result>;

export function createColumnsLane(columns: ColumnStore, timeoutSeconds: number, log: ColumnStoreLog): ColumnsLane {
  const lane = createLane({ slots: SLOTS, timeoutSeconds, cancelsOnLeaving: true });
  const patienceMs = Math.min(timeoutSeconds / 2, MOST_WAITED_SECONDS) * 1000;

  return async (keyName, ended, { cheap, inTurn, admit, spool }, work) => {
    /** A transaction of PostgreSQL that sees the same moment as the column store's snapshot, while there is one. */
    let pinned: Run | undefined;
    const postgres: Pick<Snapshot, 'postgres' | 'postgresCheap'> = {
      postgres: (statement) => (pinned ? pinned(statement) : inTurn((run) => run(statement))),
      postgresCheap: (statement) => (pinned ?? cheap)(statement),
    };

    async function caughtUp(): Promise<ColumnFile> {
      const store = await readStoreStatus(cheap);
      admit(store);
      const givingUp = (): Promise<undefined> =>
        sleep(patienceMs, undefined, { signal: ended, ref: false }).catch(() => undefined);
      const reached = columns.at(store) ?? (await Promise.race([columns.reaching(store), givingUp()]));
      if (!reached) throw new PassOver('it is too far behind, or is being rebuilt');
      return reached;
    }

    /** No write can outdate this work. It keeps PostgreSQL's transaction open meanwhile, so it is not the first choice. */
    const workPinned: typeof work = (snapshot) =>
      inTurn(async (run) => {
        const [store, seen] = await Promise.all([readStoreStatus(run), snapshot.status()]);
        if (store.stamp !== seen.stamp) throw new Outdated('the store keeps changing');
        pinned = run;
        return work(snapshot).finally(() => (pinned = undefined));
      });

    // A first try catches up before it queues, so that it holds no place while it waits.
    let file = await caughtUp();
    for (let tries = 1; ; tries += 1) {
      const open = async (): Promise<ColumnSnapshot> =>
        (tries === 1 ? file : (file = await caughtUp())).snapshot(postgres, spool);
      try {
        return await lane(keyName, ended, open, tries === 1 ? work : workPinned);
      } catch (error) {
        if (error instanceof Outdated && tries < TRIES) continue;
        if (error instanceof PassOver || error instanceof InputError || error instanceof UnavailableError) throw error;
        const cause = errorMessage(error);
        if (isDamage(error)) columns.distrust(file, error);
        else log.warn({ cause: cause.slice(0, 500) }, 'the column store could not answer; PostgreSQL does');
        throw new PassOver('it failed');
      }
    }
  };
}
