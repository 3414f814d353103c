// Reads changed sessions out of PostgreSQL, column by column.
import { FIELDS, type FieldName } from '../../domain/query/fields.js';
import { packColumn } from '../packed.js';
import { canBeLong } from '../read/long-texts.js';
import { readStoreStatus, tableOf } from '../read/postgres.js';
import type { StoreStatus } from '../read/snapshot.js';
import { cached, integer, listOf, nameOf, sql, type Fragment, type Run } from '../sql.js';
import { fieldsOf } from './layout.js';

/** The store was repaired, restored or replaced, so the column store cannot catch up and must be rebuilt. */
export class Diverged extends Error {}

/** A session can have a million lines, so a batch with more rows than this in one table is cut to a quarter. */
const MOST_ROWS = 100_000;
/** A server that is further behind, after a very large prune, builds its column store anew. */
const MOST_DELETED = 2_000_000;

const OF_CHANGED = sql`session_id = any(array(select session_id from changed))`;

/** The columns that are pulled of each table, and its rows that belong to the `changed` sessions. */
const PULLED = {
  sessions: {
    columns: [...fieldsOf('session'), 'is_attack', 'traits', 'fact_set', 'has_own_facts', 'change', 'event_count'],
    rows: sql`changed order by session_id`,
  },
  attempts: {
    columns: ['session_id', ...fieldsOf('attempt')],
    rows: sql`${tableOf('attempt')} where ${OF_CHANGED} order by session_id, attempt_id`,
  },
  malware: {
    columns: ['session_id', ...fieldsOf('malware')],
    rows: sql`${tableOf('malware')} where ${OF_CHANGED} order by session_id`,
  },
  facts: {
    columns: ['fact_set', 'dimension', 'key', 'detail'],
    rows: sql`facts where fact_set = any(array(select distinct fact_set from changed))`,
  },
  traits: {
    columns: ['traits', 'dimension', 'key'],
    rows: sql`(select hash as traits, * from traits) t where traits = any(array(select distinct traits from changed))`,
  },
};

type PulledTable = keyof typeof PULLED;
const PULLED_TABLES = Object.keys(PULLED) as PulledTable[];

/** Some rows of one table, with each column packed into one text. */
export interface Piece {
  size: number;
  columns: Record<string, string>;
}

/** How far a column store has come: the last change number that it has taken in, and the store's state at that time. */
export interface Position {
  change: number;
  at?: Pick<StoreStatus, 'version' | 'stamp'>;
}

export interface Changes {
  /** A table without rows has no piece. */
  pieces: Partial<Record<PulledTable, Piece>>;
  /** The ids of the sessions that were deleted since the last position. */
  deleted: number[];
  position: Position;
  store: StoreStatus;
}

/** Makes the planner use indexes. During a first import its statistics are often stale, and it would scan whole tables. */
const BY_KEY = sql`select set_config('enable_seqscan', 'off', true), set_config('max_parallel_workers_per_gather', '0', true)`;

const isFreeText = (name: string): boolean =>
  ['session', 'key', 'detail'].includes(name) || (name in FIELDS && canBeLong(name as FieldName));

/** A query of one row, with each table's size and packed columns. A table with too many rows is cut short. */
function packedTables(isLimited: boolean): Fragment {
  const tables = PULLED_TABLES.map((table) => {
    const { columns, rows } = PULLED[table];
    const packed = columns.map(
      (name) => sql`${packColumn(nameOf(name), isFreeText(name))} as ${nameOf(`${table}_${name}`)}`,
    );
    const limit = isLimited ? sql`limit ${integer(MOST_ROWS + 1)}` : sql``;
    return sql`(select count(*)::int4 as ${nameOf(table)}, ${listOf(packed)}
      from (select ${listOf(columns.map(nameOf))} from ${rows} ${limit}) pulled) ${nameOf(`of_${table}`)}`;
  });
  return sql`select (select max(change)::float8 from changed) as last_change, * from ${listOf(tables)}`;
}

/** The first `size` sessions that changed after this number. Undefined if they have too many rows. */
async function pullSessions(
  run: Run,
  after: number,
  size: number,
): Promise<{ pieces: Changes['pieces']; lastChange: number } | undefined> {
  const [row] = await run<Record<string, string | number>>(sql`
    with changed as materialized (
      select *, (traffic_type = 'attack')::int4 as is_attack, (shared_facts is null)::int4 as has_own_facts
      from ${tableOf('session')} where change > ${after}::int8 order by change limit ${integer(size)})
    ${cached(`pull ${size > 1}`, () => packedTables(size > 1))}`);
  if (size > 1 && PULLED_TABLES.some((table) => Number(row![table]) > MOST_ROWS)) return undefined;
  const pieces: Changes['pieces'] = {};
  for (const table of PULLED_TABLES.filter((one) => row![one] !== 0)) {
    const columns = PULLED[table].columns.map((name) => [name, row![`${table}_${name}`]]);
    pieces[table] = { size: Number(row![table]), columns: Object.fromEntries(columns) };
  }
  return { pieces, lastChange: Number(row!.last_change) };
}

/** Whether the store has come from this earlier state by nothing but writes that `pullChanges` can follow. */
export async function descendsFrom(run: Run, { version, stamp }: NonNullable<Position['at']>): Promise<boolean> {
  const found = await run(sql`select from store where stamp = ${stamp}::uuid
    union all select from history where version = ${version}::int8 and stamp = ${stamp}::uuid`);
  return found.length > 0;
}

async function pullDeleted(run: Run, version: number): Promise<number[]> {
  const [row] = await run<{ ids: number[] | null }>(sql`select json_agg(id) as ids from (
    select unnest(deleted) as id from history where version >= ${version}::int8 limit ${integer(MOST_DELETED + 1)}) gone`);
  if (row!.ids && row!.ids.length > MOST_DELETED) throw new Diverged();
  return row!.ids ?? [];
}

/** Reads the next batch of up to `size` sessions that changed after a position. `run` must see one moment. */
export async function pullChanges(run: Run, { change, at }: Position, size: number): Promise<Changes> {
  const [store, descends, deleted, , first] = await Promise.all([
    readStoreStatus(run),
    !at || descendsFrom(run, at),
    at ? pullDeleted(run, at.version) : [],
    run(BY_KEY),
    pullSessions(run, change, size),
  ]);
  if (!descends) throw new Diverged();
  let batch = first;
  while (!batch) batch = await pullSessions(run, change, (size = Math.ceil(size / 4)));
  const { pieces, lastChange } = batch;
  const isAll = (pieces.sessions?.size ?? 0) < size;
  const position = {
    change: isAll ? store.lastChange : lastChange,
    at: { version: store.version, stamp: store.stamp },
  };
  return { pieces, deleted, position, store };
}
