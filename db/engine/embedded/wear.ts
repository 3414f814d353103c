import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';

interface Wear {
  /** Rows since the last VACUUM. */
  dead: number;
  /** Rows since the last ANALYZE. */
  changed: number;
}

interface WornTable extends Wear {
  name: string;
  /** -1 until it is first analyzed. */
  rows: number;
}

// A TOAST table is listed, and vacuumed, on its own. Only the store's own tables need statistics.
const TABLES = `
  select oid::regclass::text as name, reltuples as rows, pg_stat_get_dead_tuples(oid)::float8 as dead,
    (relnamespace = 'public'::regnamespace)::int * pg_stat_get_mod_since_analyze(oid)::float8 as changed
  from pg_class where relkind in ('r', 't') order by relpages`;

/** Decides which tables to vacuum. PGlite forgets its counters whenever it stops, so they are carried on in a file. */
export class WearLedger {
  private readonly file: string;
  private readonly carried: Record<string, Wear>;

  constructor(dataDir: string) {
    this.file = join(dataDir, 'wear.json');
    try {
      this.carried = JSON.parse(readFileSync(this.file, 'utf8'));
    } catch {
      // Losing it only puts off one vacuum.
      this.carried = {};
    }
  }

  /** Vacuums what is due, smallest first, until the time comes. Gives whether any is left. */
  async vacuum(pglite: PGlite, until: number): Promise<boolean> {
    await pglite.exec('select pg_stat_force_next_flush()');
    const { rows: tables } = await pglite.query<WornTable>(TABLES);
    const ledger: Record<string, Wear> = {};
    let late = false;
    let left = false;
    for (const table of tables) {
      const carried = (this.carried[table.name] ??= { dead: 0, changed: 0 });
      const wear = { dead: carried.dead + table.dead, changed: carried.changed + table.changed };
      // Shares of the table's size, so that upkeep costs a constant share of what is written.
      const analyze = wear.changed > (table.rows < 0 ? 0 : 50 + 0.5 * table.rows);
      const due = analyze || wear.dead > 50 + 0.2 * table.rows;
      left ||= due && late;
      if (due && !late) {
        await pglite.exec(`vacuum (process_toast false, analyze ${analyze}) ${table.name}`);
        carried.dead = wear.dead = 0;
        if (analyze) carried.changed = wear.changed = 0;
        late = performance.now() > until;
      }
      if (wear.dead + wear.changed > 0) ledger[table.name] = wear;
    }
    writeFileSync(this.file, JSON.stringify(ledger));
    return left;
  }
}
