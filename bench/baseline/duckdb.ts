// The second peer: DuckDB alone, with its default settings, over the baseline's three plain tables.
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type DuckDBValue, DuckDBInstance, DuckDBTypeId } from '@duckdb/node-api';
import { type Fragment, type Run, sql } from '../../db/sql.js';
import { temporaryFolder } from '../cleanup.js';
import { PLAIN_TABLES } from './tables.js';
import { connectBaseline } from './where.js';

const TYPES: Record<string, string> = { inet: 'text', timestamptz: 'timestamp' };

/** The two functions of PostgreSQL that the statements use, and DuckDB lacks. */
const MACROS = sql`
  create macro host(address) as address;
  create macro to_char(moment, form) as case when form like 'Dy%'
    then strftime(moment, '%a, %d %b %Y %H:%M:%S GMT') else strftime(moment, '%Y-%m-%dT%H:%M:%SZ') end`;

const open = (file: string): Promise<DuckDBInstance> =>
  DuckDBInstance.create(file, { autoinstall_known_extensions: 'false' });

function runOnDuckdb(instance: DuckDBInstance): Run {
  return async <Row>({ text, parameters }: Fragment) => {
    const connection = await instance.connect();
    try {
      const result = await connection.runAndReadAll(
        text,
        parameters.length > 0 ? (parameters as DuckDBValue[]) : undefined,
      );
      const types = result.columnTypes();
      const rows = result.getRows().map((values) =>
        result.columnNames().map((name, place) => {
          const [value, { alias, typeId }] = [values[place], types[place]!];
          if (alias === 'JSON') return [name, JSON.parse(value as string)];
          return [name, typeId === DuckDBTypeId.BIGINT ? Number(value) : value];
        }),
      );
      return rows.map(Object.fromEntries) as Row[];
    } finally {
      connection.closeSync();
    }
  };
}

export const openDuckdb = async (file: string): Promise<Run> => runOnDuckdb(await open(file));

/** Leaves the file whole, with no write-ahead log beside it. */
export async function withDuckdb(file: string, work: (run: Run) => Promise<void>): Promise<void> {
  const instance = await open(file);
  await work(runOnDuckdb(instance)).finally(() => instance.closeSync());
}

/** Copies the plain tables from PostgreSQL, through CSV. Does nothing where the file exists. */
export async function buildDuckdbFile(url: string, file: string): Promise<void> {
  if (existsSync(file)) return;
  const [unfinished, csv] = [`${file}.part`, join(temporaryFolder(), 'table.csv')];
  for (const path of [unfinished, `${unfinished}.wal`]) await rm(path, { force: true });
  const source = connectBaseline(url);
  await withDuckdb(unfinished, async (run) => {
    for (const table of PLAIN_TABLES) {
      const columns = await source<{ name: string; type: string }[]>`
        select column_name as name, udt_name as type from information_schema.columns
        where table_schema = 'baseline' and table_name = ${table} order by ordinal_position`;
      const definitions = columns.map(({ name, type }) => sql`${sql(name)} ${sql(TYPES[type] ?? type)}`);
      await pipeline(await source`copy ${source(table)} to stdout (format csv)`.readable(), createWriteStream(csv));
      await run(sql`create table ${sql(table)} (${sql`,`.join(definitions)})`);
      await run(
        sql`copy ${sql(table)} from ${csv} (format csv, header false, auto_detect false, allow_quoted_nulls false)`,
      );
    }
    await run(MACROS);
  }).finally(() => Promise.all([source.end(), rm(csv, { force: true })]));
  await rename(unfinished, file);
}
