// What tags and the dimensions that came with them cost an import. The product has no switch for them.
import { cp, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { CODES } from '../../db/schema/terms.js';
import { sql } from '../../db/sql.js';
import { withDuckdb } from '../baseline/duckdb.js';
import { temporaryFolder } from '../cleanup.js';
import { columnsFolderOf, type Store, withStore } from '../load/store.js';
import { atMost, row, timesTheRate } from '../measure/rows.js';
import { sum } from '../measure/statistics.js';
import type { Group } from '../rig.js';
import { ratesInTurns } from './import-costs.js';

const FIRST_NEW_CODE = CODES.attempt_method;
const NEW_NAMES = [
  ...Object.entries(CODES).flatMap(([field, code]) => (code >= FIRST_NEW_CODE ? field : [])),
  ...['command_count', 'traits', 'happened_at'],
];

const isNew = (name: string): boolean => NEW_NAMES.some((start) => name.startsWith(start));

/** The new columns' values, and each shared table's size, indexes included, in the share that new rows have of it. */
function bytesInPostgres(store: Store): Promise<Record<string, number>> {
  return withStore(store, async ({ sql }) => {
    const [bytes] = await sql<Record<string, number>[]>`
      select ${sql`,`.join(
        ['facts', 'terms'].map(
          (table) => sql`(
            select pg_total_relation_size(${table}::text) * sum(pg_column_size(t)) filter (where dimension >= ${FIRST_NEW_CODE})
              / sum(pg_column_size(t))::float8 from ${sql(table)} t) as ${sql(table)}`,
        ),
      )},
      pg_total_relation_size('traits')::float8 as traits,
      (select sum(bytes)::float8 from texts where key in (select key from terms where dimension >= ${FIRST_NEW_CODE})) as texts,
      (select sum(pg_column_size(command_count) + pg_column_size(traits) + pg_column_size(honeypot)
        + pg_column_size(session_stage))::float8 from sessions) as sessions,
      (select sum(pg_column_size(happened_at) + pg_column_size(attempt_method))::float8 from attempts) as attempts,
      (select sum(pg_column_size(happened_at) + pg_column_size(malware_delivered))::float8 from malware) as malware`;
    return bytes!;
  });
}

/** The size of a file that holds only the column store's new tables and columns. */
async function bytesInCopy(store: Store): Promise<number> {
  const folder = temporaryFolder();
  const names = await readdir(columnsFolderOf(store), { recursive: true });
  const original = join(
    columnsFolderOf(store),
    names.find((name) => name.endsWith('.duckdb'))!,
  );
  // The server has the original locked.
  const [whole, part] = [join(folder, 'whole.duckdb'), join(folder, 'part.duckdb')];
  await cp(original, whole);
  await withDuckdb(part, async (run) => {
    await run(sql`attach ${sql.unsafe(`'${whole.replaceAll("'", "''")}'`)} (read_only)`);
    const columns = await run<{ table: string; name: string }>(sql`
      select table_name as "table", column_name as name from duckdb_columns() where database_name = 'whole'`);
    const added = columns.filter(({ table, name }) => isNew(table) || isNew(name));
    if (added.length === 0) throw new Error('The column store has none of the new columns.');
    for (const table of new Set(added.map((column) => column.table))) {
      const own = added.filter((column) => column.table === table).map(({ name }) => sql`${sql(name)}`);
      await run(sql`create table ${sql(table)} as select ${sql`,`.join(own)} from whole.${sql(table)}`);
    }
  });
  return (await stat(part)).size;
}

export const tagging: Group = async (rig) => {
  const [store, { sessions }] = [await rig.store(), await rig.loading(), await rig.product()];
  const parts = { ...(await bytesInPostgres(store)), 'the column store': await bytesInCopy(store) };
  const cases = Object.entries(parts).map(([work, bytes]) => ({ work, product: bytes / sessions }));
  const bytes = {
    work: 'disk for the tags and new dimensions of a session',
    product: sum(cases.map((one) => one.product)),
  };

  const variants = ['off', 'on'].map((state) => ({
    preload: new URL(`../without-analysis/register.js?${state}`, import.meta.url),
  }));
  const [product, baseline] = await ratesInTurns(rig, variants);
  const left = await withStore(
    rig.stores.get('scratch'),
    ({ sql }) => sql`select from terms where dimension in (${CODES.tag}, ${CODES.command_pattern}) limit 1`,
  );
  if (left.length > 0) throw new Error('The stand-ins in bench/without-analysis no longer take the analysis out.');
  const rates = { work: 'import, against one without tags and new dimensions', product: product!, baseline };
  return [row(rates, 'events/s', timesTheRate(0.85)), row(bytes, 'bytes', atMost(200, 'bytes'), cases)];
};
