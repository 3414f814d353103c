// The pages that PostgreSQL gives in one prepared statement of bounded work: those by id, and a table's first rows.
import type { Equality } from '../../domain/query/condition.js';
import { FIELDS } from '../../domain/query/fields.js';
import type { Page, PageQuery } from '../../domain/query/question.js';
import { RECORD_KINDS, type RecordList, type Value } from '../../domain/records.js';
import type { UniqueField } from '../plan/plan.js';
import { integer, nameOf, opaque, rendered, sql, type Fragment } from '../sql.js';
import { compilerFor } from './compile.js';
import { pageOf } from './page.js';
import { postgresPlace } from './postgres.js';
import type { Reading } from './reading.js';
import type { RecordRow } from './record-rows.js';
import { oneRecordOf, recordsById } from './records.js';
import { PassOver } from './source.js';
import { STATE_COLUMNS, storedTotal, type WithState } from './stored-counts.js';

type QuickRow = WithState<RecordRow & { total: number }>;

/** How many rows may be tested before the column store would have been quicker: by their own columns, or another table's. */
const LONGEST_WALK = { own: 30_000, joined: 4000 };

interface Clauses extends Record<'passes' | 'id' | 'tables' | 'direction' | 'window', Fragment> {
  isAfter(id: Fragment): Fragment;
}

async function clausesOf(
  { cheap }: Reading,
  { list, condition, limit, offset, sort, after }: PageQuery,
): Promise<Clauses> {
  const kind = RECORD_KINDS[list];
  const { dialect } = postgresPlace(cheap);
  const { passes } = await compilerFor(dialect)(condition, [kind]);
  return {
    passes,
    id: nameOf(`${kind}_id`),
    tables: dialect.tables([kind], []),
    isAfter: (id: Fragment): Fragment =>
      after === undefined ? sql`true` : sql`${id} > ${opaque(sql`${after}::int8`)}`,
    direction: sort?.descending ? sql`desc` : sql`asc`,
    // One more than the page tells whether another follows.
    window: sql`limit ${opaque(sql`${limit + 1}::int8`)} offset ${opaque(sql`${offset}::int8`)}`,
  };
}

function answer(reading: Reading, query: PageQuery, rows: QuickRow[]): Page {
  reading.admit(rows[0]!);
  return pageOf(reading, query, rows.slice(0, query.limit), query.total ?? rows[0]!.total, rows.length > query.limit);
}

const upToValue = (list: RecordList, field: UniqueField): Fragment =>
  rendered(sql`${oneRecordOf(list, sql`1 as total, ${STATE_COLUMNS}`)} where ${nameOf(field)} =`);

const ONE_RECORD: Record<UniqueField, Fragment> = {
  session: upToValue('sessions', 'session'),
  session_id: upToValue('sessions', 'session_id'),
  attempt_id: upToValue('attempts', 'attempt_id'),
  malware_id: upToValue('malware', 'malware_id'),
};

/** Passes over a record that is not there. */
export async function oneRecord(reading: Reading, query: PageQuery, field: UniqueField, value: Value): Promise<Page> {
  const rows = await reading.cheap<QuickRow>(
    field === 'session' ? sql`${ONE_RECORD[field]} ${value}::text` : sql`${ONE_RECORD[field]} ${value}::int8`,
  );
  if (rows.length === 0) throw new PassOver();
  return answer(reading, query, rows);
}

/** Passes over a page that is empty, and so has no row to bring its total. */
export async function pageById(reading: Reading, query: PageQuery): Promise<Page> {
  const { passes, id, tables, isAfter, direction, window } = await clausesOf(reading, query);
  const ids = sql`array(select id from found where ${isAfter(sql`id`)} order by id ${direction} ${window})`;
  const rows = await reading.cheap<QuickRow>(sql`
    with found as materialized (select ${id} as id from ${tables} where ${passes})
    ${recordsById(query, ids, query.limit, 'cheap', sql`(select count(*)::float8 from found) as total, ${STATE_COLUMNS}`)}`);
  if (rows.length === 0) throw new PassOver();
  return answer(reading, query, rows);
}

/** Passes over a value that is too rare among the first rows to fill the page. */
export async function firstRows(reading: Reading, query: PageQuery, equality?: Equality): Promise<Page> {
  const { list, limit, offset } = query;
  const { passes, id, tables, isAfter, direction, window } = await clausesOf(reading, query);
  const total = storedTotal(list, equality);
  const longest = LONGEST_WALK[!equality || FIELDS[equality.field].record === RECORD_KINDS[list] ? 'own' : 'joined'];
  // Where matches are spread evenly and would still not fill the page, no row is read.
  const isCommon = equality
    ? sql`${total} * ${integer(longest)} >= ${limit + offset}::int8 * ${storedTotal(list)}`
    : sql`true`;
  const ids = sql`array(select id from (
      select ${id} as id, ${passes} as passes from ${tables} where ${isAfter(id)} and ${isCommon}
      order by 1 ${direction} limit ${integer(longest)}) walked
    where passes ${window})`;
  const rows = await reading.cheap<QuickRow>(
    recordsById(query, ids, limit, 'cheap', sql`${total} as total, ${STATE_COLUMNS}`),
  );
  const isWhole = rows.length > limit || (rows.length > 0 && (!equality || offset + rows.length === rows[0]!.total));
  if (!isWhole) throw new PassOver();
  return answer(reading, query, rows);
}
