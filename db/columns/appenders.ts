// Adds rows to DuckDB's tables without SQL. An `insert` takes milliseconds to plan, however few rows it has.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { DuckDBDataChunk, DuckDBTypeId, type DuckDBAppender, type DuckDBValue } from '@duckdb/node-api';
import type { Connection } from './duckdb.js';

/** NaN stands for null among numbers, and so does any place past the column's end. A boolean is 0 or 1. */
export type Column = ArrayLike<number> | ArrayLike<string | null>;

/** The most that one of DuckDB's chunks holds. */
const ROWS_A_CHUNK = 2048;
/** A flush blocks the event loop, so it is done before this much has gathered. */
const BYTES_A_FLUSH = 2 * 2 ** 20;

interface Target {
  appender: DuckDBAppender;
  chunk: DuckDBDataChunk;
  /** Roughly how much is waiting for a flush. */
  bytes: number;
}

function valueAs(type: DuckDBTypeId, value: number | string | null | undefined): DuckDBValue {
  if (typeof value !== 'number') return value ?? null;
  if (Number.isNaN(value)) return null;
  return type === DuckDBTypeId.BIGINT ? BigInt(value) : type === DuckDBTypeId.BOOLEAN ? value === 1 : value;
}

/** Its connection must be inside a transaction, and must run no statement during a call. */
export class Appenders {
  readonly #targets = new Map<string, Target>();

  constructor(private readonly connection: Connection) {}

  async #targetOf(table: string): Promise<Target> {
    if (!this.#targets.has(table)) {
      const appender = await this.connection.appenderOf(table);
      const types = Array.from({ length: appender.columnCount }, (_, place) => appender.columnType(place));
      this.#targets.set(table, { appender, chunk: DuckDBDataChunk.create(types), bytes: 0 });
    }
    return this.#targets.get(table)!;
  }

  /** `columns` are in the table's order. Statements see the rows only after `flush`. */
  async append(table: string, size: number, columns: readonly Column[]): Promise<void> {
    if (size === 0) return;
    const target = await this.#targetOf(table);
    const { appender, chunk } = target;
    for (let from = 0; from < size; from += ROWS_A_CHUNK) {
      if (from > 0) await nextTurn();
      const rows = Math.min(ROWS_A_CHUNK, size - from);
      chunk.reset();
      chunk.rowCount = rows;
      for (const [place, column] of columns.entries()) {
        const vector = chunk.getColumnVector(place);
        const { typeId } = vector.type;
        for (let row = 0; row < rows; row += 1) {
          const value = column[from + row];
          vector.setItem(row, valueAs(typeId, value));
          target.bytes += typeof value === 'string' ? value.length + 16 : 4;
        }
        vector.flush();
      }
      appender.appendDataChunk(chunk);
      if (target.bytes >= BYTES_A_FLUSH) this.#flush(target);
    }
  }

  #flush(target: Target): void {
    if (target.bytes > 0) target.appender.flushSync();
    target.bytes = 0;
  }

  flush(): void {
    for (const target of this.#targets.values()) this.#flush(target);
  }

  /** Drops the rows that were not flushed. */
  close(): void {
    const targets = [...this.#targets.values()];
    this.#targets.clear();
    for (const { appender } of targets) {
      appender.clear();
      appender.closeSync();
    }
  }
}
