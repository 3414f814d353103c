// The column store's way to PostgreSQL: short snapshots on a connection of its own, and catching a file up through them.
import type { Database } from '../engine/database.js';
import { ReadTransaction } from '../engine/lanes/read-transaction.js';
import { readStoreStatus } from '../read/postgres.js';
import type { StoreStatus } from '../read/snapshot.js';
import type { InTurn } from '../sql.js';
import type { ColumnFile } from './column-file.js';
import { MissingText } from './dictionaries.js';
import { pullChanges, type Changes, type Position } from './pull.js';

/** The embedded engine answers nothing else during a batch, so its batches are smaller. */
const CHANGES_A_BATCH = { server: 5000, embedded: 1000 };
const PULL_TIMEOUT_MS = 300_000;

/** A request waits for a catch-up of at most this many sessions, which takes a few seconds. */
export const FAR_BEHIND = 100_000;
/** A build that is killed goes on from its last commit. Commits are rare, because each takes a second. */
const CHANGES_A_COMMIT = 500_000;

export class Source {
  readonly inTurn: InTurn;
  readonly #changesABatch: number;

  /** When `signal` aborts, all work fails at once, so that a server that is stopping need not wait for a database that hangs. */
  constructor(database: Database, signal: AbortSignal) {
    const pool = database.openPool({ max: 1, query_timeout: PULL_TIMEOUT_MS / 1000 });
    this.#changesABatch = CHANGES_A_BATCH[database.engine];
    this.inTurn = async (work) => {
      signal.throwIfAborted();
      const read = pool.reserve().then((connection) => {
        const snapshot = new ReadTransaction(connection, PULL_TIMEOUT_MS);
        return work(snapshot.run).finally(() => snapshot.end());
      });
      return new Promise((resolve, reject) => {
        signal.addEventListener('abort', reject);
        void read.then(resolve, reject).finally(() => signal.removeEventListener('abort', reject));
      });
    };
  }

  status(): Promise<StoreStatus> {
    return this.inTurn(readStoreStatus);
  }

  /** Brings a file up to the store's present state. If that fails, the file is left at its last commit. */
  async catchUp(file: ColumnFile): Promise<void> {
    const pull = (from: Position): Promise<Changes> =>
      this.inTurn((run) => pullChanges(run, from, this.#changesABatch));
    let changes = await pull(file.state.position);
    try {
      for (;;) {
        const { position, store } = changes;
        const isLast = position.change === store.lastChange;
        // PostgreSQL prepares the next batch while this one is taken in.
        const next = isLast ? undefined : pull(position);
        next?.catch(() => undefined);
        if (store.lastChange - position.change > FAR_BEHIND) file.isFarBehind = true;
        await file.add(changes, this.inTurn);
        // Readers must never see half a catch-up, so it is committed in parts only while nobody reads.
        if (isLast || (file.isFarBehind && position.change - file.state.position.change >= CHANGES_A_COMMIT))
          await file.commit();
        if (!next) break;
        changes = await next;
      }
      file.isFarBehind = false;
    } catch (error) {
      await file.rollBack();
      // A prune or a hide may have deleted the text since the pull, which is no damage.
      if (error instanceof MissingText && (await this.status()).erasedIn > changes.store.erasedIn)
        return this.catchUp(file);
      throw error;
    }
  }
}
