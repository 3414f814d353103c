// A page of records under any condition. The snapshot's engine chooses and counts the ids, and PostgreSQL
// loads the records.
import { allOf, type Condition } from '../../domain/query/condition.js';
import type { FieldName } from '../../domain/query/fields.js';
import type { Page, PageQuery } from '../../domain/query/question.js';
import { RECORD_KINDS } from '../../domain/records.js';
import { MOST_QUICK_ROWS } from '../plan/strategies.js';
import { integer, listOf, nameOf, sql } from '../sql.js';
import { holderOf, idFieldOf, MAY_BE_NULL } from './compile.js';
import { keyAt } from './counting.js';
import type { Executors, QueryContext } from './context.js';
import type { RecordRow, Shape } from './record-rows.js';
import { idOf, loadRows, recordsOf } from './records.js';
import { Outdated, type ScopedSnapshot } from './snapshot.js';

/** For `id-blocks`, a block has two to this power of ids. */
const BLOCK_BITS = 13;

interface Chosen {
  /** The page's ids, and one more if another page follows. */
  ids: number[];
  total: number;
}

const withId = ({ list }: PageQuery, operator: '>' | '>=' | '<', value: number): Condition => ({
  kind: 'test',
  field: idFieldOf(list),
  operator,
  value,
});

async function sortedIds(snapshot: ScopedSnapshot, query: PageQuery): Promise<number[]> {
  const { list, condition, sort, limit, offset, after } = query;
  const id = nameOf(idFieldOf(list));
  const fields: FieldName[] = sort ? [holderOf(sort.field)] : [];
  if (sort?.field === 'attempt_credentials') fields.push('attempt_username');
  const following = after === undefined ? [] : [withId(query, '>', after)];
  const { from } = await snapshot.matching([RECORD_KINDS[list]], allOf([condition, ...following]), fields);
  const { dialect } = snapshot;
  const columns = fields.map(
    (field, place) =>
      sql`${MAY_BE_NULL.includes(field) ? sql`coalesce(${nameOf(field)}, ${dialect.empty})` : nameOf(field)} as ${keyAt(place)}`,
  );
  const decoded = fields.map((field, place) => dialect.decoded(field, sql`t.${keyAt(place)}`, `values${place}`));
  const [value, ...ties] = decoded[0]?.order ?? [];
  // An attempt with no password sorts as it is shown: with an empty one, and with credentials that end after the bars.
  const shown = decoded[1]
    ? sql`case when t.key0 = ${dialect.empty} then ${decoded[1].order[0]!} || '||' else ${value!} end`
    : value;
  const order = (shown ? [shown, ...ties] : []).map((one) => sql`${one} ${sort!.descending ? sql`desc` : sql`asc`}`);
  const rows = await snapshot.run<{ id: number | string }>(sql`
    select t.id from (select ${listOf([sql`${id} as id`, ...columns])} ${from}) t ${sql` `.join(decoded.map(({ join }) => join))}
    order by ${listOf([...order, sql`t.id`])} limit ${limit + 1}::int8 offset ${offset}::int8`);
  return rows.map((row) => Number(row.id));
}

export async function countRecords(
  snapshot: ScopedSnapshot,
  { list, condition }: Pick<PageQuery, 'list' | 'condition'>,
): Promise<number> {
  const { from } = await snapshot.matching([RECORD_KINDS[list]], condition, []);
  const [counted] = await snapshot.run<{ total: number | string }>(sql`select count(*) as total ${from}`);
  return Number(counted!.total);
}

async function bySorting(snapshot: ScopedSnapshot, query: PageQuery): Promise<Chosen> {
  const { limit, offset, after } = query;
  const ids = await sortedIds(snapshot, query);
  // The last page tells the total by itself.
  const isLast = ids.length <= limit && (ids.length > 0 || offset === 0) && !after;
  return { ids, total: query.total ?? (isLast ? offset + ids.length : await countRecords(snapshot, query)) };
}

async function inOneScan(snapshot: ScopedSnapshot, query: PageQuery): Promise<Chosen> {
  const { list, condition, limit, offset } = query;
  const { from } = await snapshot.matching([RECORD_KINDS[list]], condition, []);
  // DuckDB's `min(column, n)` gives a list of the n lowest values.
  const rows = await snapshot.run<{ id: number; total: number }>(
    sql`select unnest(min(${nameOf(idFieldOf(list))}, ${offset + limit + 1})) as id, count(*) as total ${from}`,
  );
  const ids = rows.map((row) => row.id).sort((a, b) => a - b);
  return { ids: ids.slice(offset), total: query.total ?? rows[0]?.total ?? 0 };
}

async function byIdBlocks(snapshot: ScopedSnapshot, query: PageQuery): Promise<Chosen> {
  const { list, condition, limit, offset } = query;
  const { from } = await snapshot.matching([RECORD_KINDS[list]], condition, []);
  const blocks = await snapshot.run<{ block: number; records: number }>(sql`
    select (${nameOf(idFieldOf(list))} >> ${integer(BLOCK_BITS)})::int4 as block, count(*)::int4 as records ${from} group by 1 order by 1`);
  let [total, skipped] = [0, 0];
  const reached: number[] = [];
  for (const { block, records } of blocks) {
    if (total + records <= offset) skipped += records;
    else if (total <= offset + limit) reached.push(block);
    total += records;
  }
  if (reached.length === 0) return { ids: [], total };
  const [first, to] = [reached[0]!, reached.at(-1)! + 1].map((block) => block * 2 ** BLOCK_BITS);
  const narrowed = allOf([condition, withId(query, '>=', first!), withId(query, '<', to!)]);
  return { ids: await sortedIds(snapshot, { ...query, condition: narrowed, offset: offset - skipped }), total };
}

const CHOOSERS = { sort: bySorting, 'one-scan': inOneScan, 'id-blocks': byIdBlocks };

/**
 * Loads the chosen records from PostgreSQL, which may be ahead of the column store. Throws if any has changed since the
 * snapshot, so that the whole answer is of one moment.
 */
async function loadUnchanged(snapshot: ScopedSnapshot, shape: Shape, ids: number[]): Promise<RecordRow[]> {
  const isCheap = shape.include.length === 0 && ids.length <= MOST_QUICK_ROWS;
  const [rows, { lastChange }] = await Promise.all([
    isCheap ? loadRows(snapshot.postgresCheap, shape, ids, 'cheap') : loadRows(snapshot.postgres, shape, ids, 'costly'),
    snapshot.status(),
  ]);
  if (rows.length < ids.length || rows.some((row) => row.change > lastChange))
    throw new Outdated('its records changed');
  return rows;
}

export function pageOf(context: QueryContext, shape: Shape, rows: RecordRow[], total: number, hasMore: boolean): Page {
  const last = rows.at(-1);
  return { records: recordsOf(context, shape, rows), total, hasMore, lastId: last && idOf(last) };
}

export const listPage: Executors<'page'>['page'] = async (snapshot, query, context, strategy) => {
  const { limit, offset } = query;
  if (strategy === 'count-only') {
    const total = await countRecords(snapshot, query);
    return pageOf(context, query, [], total, total > offset);
  }
  const { ids, total } = await CHOOSERS[strategy](snapshot, query);
  return pageOf(context, query, await loadUnchanged(snapshot, query, ids.slice(0, limit)), total, ids.length > limit);
};

/** Writers take change numbers under one lock, so a number below one that a client has seen can never appear later. */
export const listChanges: Executors<'changes'>['changes'] = async (snapshot, query, context) => {
  const { after, limit, condition, include } = query;
  const { from } = await snapshot.matching(['session'], condition, ['change']);
  const changed = await snapshot.run<{ id: number | string }>(sql`
    select session_id as id ${from} and change > ${after}::int8 order by change limit ${limit}::int8`);
  const shape: Shape = { list: 'sessions', include };
  const ids = changed.map((row) => Number(row.id));
  const rows = await loadUnchanged(snapshot, shape, ids);
  // If the page is not full, every change so far has been tested, and the next poll can start after them all.
  const last =
    rows.length < limit ? Math.max(after, (await snapshot.status()).lastChange) : (rows.at(-1)?.change ?? after);
  return { records: recordsOf(context, shape, rows), last };
};
