import type { PGlite } from '@electric-sql/pglite';
import { Autovacuum } from './autovacuum.js';

const LOOK_AFTER_BYTES = 1024 * 1024;
const LOOK_AFTER_MS = 2000;
const TURN_MS = 500;

// A checkpoint writes every changed page, and the next change of each is logged whole. So the larger the store, the
// more log it may write between checkpoints.
const CHECKPOINT_DUE = `
  select pg_current_wal_insert_lsn() - redo_lsn
    > least(256e6, greatest(16e6, (select sum(relpages) * 8192 from pg_class))) as due
  from pg_control_checkpoint()`;

/** What autovacuum and the checkpointer do on a server. PGlite has no background processes. */
export class Upkeep {
  private readonly autovacuum: Autovacuum;
  private written = 0;
  private lastLook = -Infinity;
  private unfinished = false;

  constructor(
    private readonly pglite: PGlite,
    dataDir: string,
  ) {
    this.autovacuum = new Autovacuum(dataDir);
  }

  noteWrite(bytes: number): void {
    this.written += bytes;
  }

  get due(): boolean {
    if (this.unfinished || this.written >= LOOK_AFTER_BYTES) return true;
    return this.written > 0 && performance.now() - this.lastLook >= LOOK_AFTER_MS;
  }

  /** Stops after a while to let others have the backend, and is then still due. */
  async takeTurn(ms: number = TURN_MS): Promise<void> {
    const until = performance.now() + ms;
    try {
      const { rows } = await this.pglite.query<{ due: boolean }>(CHECKPOINT_DUE);
      if (rows[0]?.due) await this.pglite.exec('checkpoint');
      this.unfinished = await this.autovacuum.vacuum(this.pglite, until);
    } catch {
      // The disk is full. Writers get that error from their own statements, and upkeep is tried again after the next write.
      this.unfinished = false;
    }
    this.written = 0;
    this.lastLook = performance.now();
  }

  async finish(): Promise<void> {
    if (this.unfinished || this.written > 0) await this.takeTurn(Infinity);
  }
}
