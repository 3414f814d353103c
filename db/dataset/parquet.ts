// Writes rows to a Parquet file through DuckDB, in flat memory and with the same bytes for the same rows.
//
// DuckDB works on 2,048 rows at a time, however large they are. So rows first go to part files of bounded size, and
// those are then joined: a read never spans two files.
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import {
  DuckDBInstance,
  DuckDBTimestampTZValue,
  LIST,
  VARCHAR,
  type DuckDBAppender,
  type DuckDBConnection,
} from '@duckdb/node-api';
import type { Column, ColumnType } from '../../domain/dataset/tables.js';
import { sql, type Fragment } from '../sql.js';
import type { Row } from './rows.js';

const BYTES_A_PART = 8 * 1024 * 1024;
const BYTES_A_VALUE = 16;

const OPTIONS = {
  autoinstall_known_extensions: 'false',
  autoload_known_extensions: 'false',
  // A limit of bytes on row groups needs the second; with one thread, rows keep their order all the same.
  threads: '1',
  preserve_insertion_order: 'false',
  // An attacker's one text may have 16 MiB, and Parquet's writer holds several copies. Parts keep the usual use far lower.
  memory_limit: '512MB',
  allocator_flush_threshold: '16MB',
  allocator_bulk_deallocation_flush_threshold: '32MB',
};

const TEXTS = LIST(VARCHAR);

interface Storage {
  type: Fragment;
  append(appender: DuckDBAppender, value: never): void;
}

const TEXT: Storage = { type: sql`varchar`, append: (appender, value: string) => appender.appendVarchar(value) };

/** The appender casts a value to its column's type. */
const STORAGE: Record<ColumnType, Storage> = {
  string: TEXT,
  object: TEXT,
  integer: { type: sql`bigint`, append: (appender, value: number) => appender.appendDouble(value) },
  number: { type: sql`double`, append: (appender, value: number) => appender.appendDouble(value) },
  boolean: { type: sql`boolean`, append: (appender, value: boolean) => appender.appendBoolean(value) },
  array: { type: sql`varchar[]`, append: (appender, value: string[]) => appender.appendList(value, TEXTS) },
  datetime: {
    type: sql`timestamptz`,
    append(appender, value: number | string) {
      if (typeof value === 'string') appender.appendVarchar(value);
      else appender.appendTimestampTZ(new DuckDBTimestampTZValue(BigInt(value) * 1_000_000n));
    },
  },
};

const run = (connection: DuckDBConnection, { text, parameters }: Fragment): Promise<unknown> =>
  connection.run(text, parameters.length > 0 ? (parameters as string[]) : undefined);

/** Rows in memory. Each part has a connection of its own, so that one is saved while the next is filled. */
class Part {
  bytes = 0;
  readonly #appends: [name: string, append: Storage['append']][];

  private constructor(
    private readonly connection: DuckDBConnection,
    private readonly appender: DuckDBAppender,
    columns: Column[],
  ) {
    this.#appends = columns.map(({ name, type }) => [name, STORAGE[type].append]);
  }

  static async open(instance: DuckDBInstance, columns: Column[]): Promise<Part> {
    const connection = await instance.connect();
    const definitions = columns.map(({ name, type }) => sql`${sql(name)} ${STORAGE[type].type}`);
    await run(connection, sql`create temporary table part (${sql`, `.join(definitions)})`);
    return new Part(connection, await connection.createAppender('part', 'main', 'temp'), columns);
  }

  add(row: Row): void {
    for (const [name, append] of this.#appends) {
      const value = row[name];
      append(this.appender, value as never);
      this.bytes += BYTES_A_VALUE + (typeof value === 'string' ? value.length : 0);
    }
    this.appender.endRow();
  }

  async save(path: string): Promise<void> {
    try {
      this.appender.closeSync();
      await run(this.connection, sql`copy part to ${path} (format parquet, compression lz4_raw)`);
    } finally {
      this.connection.closeSync();
    }
  }
}

async function withDuckDb<Result>(
  scratch: string,
  work: (instance: DuckDBInstance) => Promise<Result>,
): Promise<Result> {
  const instance = await DuckDBInstance.create(':memory:', { ...OPTIONS, temp_directory: join(scratch, 'spilled') });
  return work(instance).finally(() => instance.closeSync());
}

/** Writes the rows as part files into a new folder, and returns how many rows there were. */
export async function writeParts(folder: string, columns: Column[], batches: AsyncIterable<Row[]>): Promise<number> {
  await mkdir(folder);
  return withDuckDb(folder, async (instance) => {
    let [count, parts] = [0, 0];
    let part = await Part.open(instance, columns);
    let saving: Promise<void> | undefined;
    async function save(): Promise<void> {
      await saving;
      saving = part.save(join(folder, `${String((parts += 1)).padStart(9, '0')}.parquet`));
      // A failure surfaces at the next wait; until then it must not count as unhandled.
      saving.catch(() => undefined);
    }
    try {
      for await (const rows of batches) {
        for (const row of rows) {
          if (part.bytes >= BYTES_A_PART) {
            await save();
            part = await Part.open(instance, columns);
          }
          part.add(row);
        }
        count += rows.length;
      }
      await save();
    } finally {
      await saving;
    }
    return count;
  });
}

/** Joins the folder's parts into one file, in the order of their names, and removes the folder. */
export async function joinParts(folder: string, file: string, signal?: AbortSignal): Promise<void> {
  await withDuckDb(folder, async (instance) => {
    const connection = await instance.connect();
    const interrupt = (): void => connection.interrupt();
    signal?.throwIfAborted();
    signal?.addEventListener('abort', interrupt);
    const parts = join(folder.replace(/[*?[]/g, '[$&]'), '*.parquet');
    await run(
      connection,
      sql`copy (from read_parquet(${parts}, hive_partitioning = false)) to ${file}
        (format parquet, compression zstd, row_group_size_bytes '32MB')`,
    ).finally(() => {
      signal?.removeEventListener('abort', interrupt);
      connection.closeSync();
    });
  });
  await rm(folder, { recursive: true });
}
