// Runs statements on DuckDB that are written with the same `sql` template as PostgreSQL's.
import { availableParallelism } from 'node:os';
import {
  DuckDBBlobVector,
  DuckDBInstance,
  type DuckDBAppender,
  type DuckDBConnection,
  type DuckDBDataChunk,
  type DuckDBMaterializedResult,
  type DuckDBVector,
} from '@duckdb/node-api';
import { errorMessage } from '../engine/errors.js';
import type { LongResult } from '../read/snapshot.js';
import type { Spool } from '../read/spool.js';
import { sql, type Fragment, type Run } from '../sql.js';
import { megabytesFor, threadsFor, type Resources } from './resources.js';

const COMMON_OPTIONS = {
  // The parts of one statement can then run side by side. Every statement that needs an order asks for it.
  preserve_insertion_order: 'false',
  autoinstall_known_extensions: 'false',
  autoload_known_extensions: 'false',
  allow_community_extensions: 'false',
  // These make DuckDB give freed memory back to the system.
  allocator_flush_threshold: '16MB',
  allocator_bulk_deallocation_flush_threshold: '32MB',
};

/** A statement that does not fit in memory may write this many times as much to temporary files, or else 4 GB. */
const TEMPORARY_FILES = { timesMemory: 4, leastMegabytes: 4096 };

/** After these kinds of error, the file cannot be trusted. The library may put "Failed to …: " before the kind. */
const DAMAGE =
  /^(?:Failed to [\w ]+: )?(?:(?:INTERNAL|Serialization|Data Corruption) Error|IO Error: (?:Corrupt|Could not read))/i;

export const isDamage = (error: unknown): boolean => DAMAGE.test(errorMessage(error));

export const isShortage = (error: unknown): boolean => /Out of Memory|No space left/i.test(errorMessage(error));

/** A checkpoint on closing would block the event loop. Without it, DuckDB replays its log at the next start. */
const INSTANCE_SETTINGS = sql`pragma disable_checkpoint_on_shutdown; set enable_external_access = false`;

/** Integers divide as they do in PostgreSQL. Codes of up to 16 bits are grouped in an array, without hashing. */
const CONNECTION_SETTINGS = sql`set integer_division = true; set perfect_ht_threshold = 16`;

/** Numbers are written into the statement, which saves preparing it. Texts stay parameters. */
function render({ text, parameters }: Fragment): [text: string, texts: string[] | undefined] {
  const texts: string[] = [];
  const rendered = text.replace(/\$(\d+)/g, (_, place: string) => {
    const value = parameters[Number(place) - 1];
    if (typeof value === 'string') return `$${texts.push(value)}`;
    if (typeof value !== 'number') throw new TypeError('DuckDB is given only numbers and texts.');
    return Number.isSafeInteger(value) ? `(${value})` : `'${value}'`;
  });
  return [rendered, texts.length > 0 ? texts : undefined];
}

/** Attackers' text is selected as bytes, since the library's decoder would drop a leading byte order mark. */
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

function readerOf(vector: DuckDBVector): (place: number) => unknown {
  if (vector instanceof DuckDBBlobVector) {
    return (place) => {
      const bytes = vector.getItemBytes(place);
      return bytes && decoder.decode(bytes);
    };
  }
  return (place) => {
    const value = vector.getItem(place);
    return typeof value === 'bigint' ? Number(value) : value;
  };
}

function rowsOf<Row>(result: DuckDBMaterializedResult, chunk: DuckDBDataChunk): Row[] {
  const rows = Array.from({ length: chunk.rowCount }, (): Record<string, unknown> => ({}));
  result.columnNames().forEach((name, column) => {
    const read = readerOf(chunk.getColumnVector(column));
    for (let place = 0; place < rows.length; place += 1) rows[place]![name] = read(place);
  });
  return rows as Row[];
}

/** Whether a long result is waiting in DuckDB's memory to be sent. */
let isOneHeld = false;
/** Settles when the last of the other long results has been moved into its spool. */
let spooling: Promise<unknown> = Promise.resolve();

/** A connection to DuckDB. It runs one statement at a time, in the order in which they were given. */
export class Connection {
  #last: Promise<unknown> = Promise.resolve();
  #isInterrupted = false;

  private constructor(private readonly connection: DuckDBConnection) {}

  static async to(instance: DuckDBInstance): Promise<Connection> {
    const connection = new Connection(await instance.connect());
    await connection.run(CONNECTION_SETTINGS);
    return connection;
  }

  #send(statement: Fragment): Promise<DuckDBMaterializedResult> {
    const result = this.#last.then(() => {
      if (this.#isInterrupted) throw new Error('INTERRUPT Error: the statement was cancelled.');
      return this.connection.run(...render(statement));
    });
    this.#last = result.catch(() => undefined);
    return result;
  }

  readonly run: Run = async <Row>(statement: Fragment): Promise<Row[]> => {
    const result = await this.#send(statement);
    const rows: Row[] = [];
    // A fetch goes through the thread pool, which gives other requests their turn; the first chunk needs none.
    if (result.chunkCount === 1) rows.push(...rowsOf<Row>(result, result.getChunk(0)));
    else for await (const chunk of result) rows.push(...rowsOf<Row>(result, chunk));
    result.closeSync();
    return rows;
  };

  /**
   * DuckDB holds a whole result outside its memory limit. So only one long result at a time is sent from there, which
   * is the quickest way. Any others are made one after the other, and each moves into its request's spool at once.
   * Streaming them is no remedy: the sort would keep the memory that other statements need.
   */
  async runLong<Row>(statement: Fragment, spool: Spool): Promise<LongResult<Row>> {
    if (!isOneHeld) {
      isOneHeld = true;
      return this.#hold(statement, spool.ended, () => (isOneHeld = false));
    }
    const held = spooling.then(() => this.#hold<Row>(statement, spool.ended));
    const kept = held.then(({ batches }) => spool.keep(batches));
    spooling = kept.catch(() => undefined);
    async function* batches(): AsyncIterable<Row[]> {
      yield* (await kept).batches;
    }
    return { length: (await held).length, batches: batches() };
  }

  /** The result is freed when it has been read, or at the latest when `ended` aborts. */
  async #hold<Row>(statement: Fragment, ended: AbortSignal, onFreed?: () => void): Promise<LongResult<Row>> {
    const result = await this.#send(statement).catch((error: unknown) => {
      onFreed?.();
      throw error;
    });
    const length = result.rowCount;
    function free(): void {
      result.closeSync();
      onFreed?.();
      onFreed = undefined;
    }
    if (ended.aborted) free();
    else ended.addEventListener('abort', free);
    async function* batches(): AsyncIterable<Row[]> {
      try {
        for await (const chunk of result) yield rowsOf<Row>(result, chunk);
      } finally {
        free();
      }
    }
    return { length, batches: batches() };
  }

  appenderOf(table: string): Promise<DuckDBAppender> {
    return this.connection.createAppender(table);
  }

  get isInterrupted(): boolean {
    return this.#isInterrupted;
  }

  /** Stops the running statement, and refuses all later ones. */
  interrupt(): void {
    if (this.#isInterrupted) return;
    this.#isInterrupted = true;
    // A statement that was sent but has not begun would miss a single interrupt.
    const again = setInterval(() => this.connection.interrupt(), 20);
    this.connection.interrupt();
    void this.#last.then(() => clearInterval(again));
  }

  async close(): Promise<void> {
    await this.#last;
    this.connection.closeSync();
  }
}

/** Opens or makes a column store's file. Its statements can reach no other file. */
export async function openDuckDb(
  file: string,
  { megabytes = megabytesFor(), threads }: Resources = {},
): Promise<DuckDBInstance> {
  const instance = await DuckDBInstance.create(file, {
    ...COMMON_OPTIONS,
    memory_limit: `${megabytes}MB`,
    max_temp_directory_size: `${Math.max(TEMPORARY_FILES.timesMemory * megabytes, TEMPORARY_FILES.leastMegabytes)}MB`,
  });
  const connection = await Connection.to(instance);
  try {
    // DuckDB's own count of cores heeds a container's quota, which that of Node.js 20 does not.
    const [own] = await connection.run<{ cores: number }>(sql`select current_setting('threads') as cores`);
    const cores = Math.min(own!.cores, availableParallelism());
    await connection.run(sql`set threads = ${threads ?? threadsFor(cores, megabytes)}; ${INSTANCE_SETTINGS}`);
  } finally {
    await connection.close();
  }
  return instance;
}

/** Does work on an empty database in memory, which may read and write files. `options` are DuckDB's own. */
export async function withDuckDb<Result>(
  options: Record<string, string>,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const instance = await DuckDBInstance.create(':memory:', { ...COMMON_OPTIONS, ...options });
  const connection = await Connection.to(instance);
  return work(connection).finally(async () => {
    await connection.close();
    instance.closeSync();
  });
}
