// The pages that PostgreSQL gives in one prepared statement of bounded work: one record, and a table's first rows.
// Their conditions go through the same compiler as all others. A variant of PostgreSQL's dialect spells them so that
// the planner has no choice but the plan's strategy, because a prepared statement keeps one plan for every value.
import type { DimensionField } from '../../domain/query/dimensions.js';
import { FIELDS, type RecordKind } from '../../domain/query/fields.js';
import type { Page } from '../../domain/query/question.js';
import { RECORD_KINDS } from '../../domain/records.js';
import type { QuickPagePlan } from '../plan/plan.js';
import { codeOf } from '../schema/terms.js';
import { cached, integer, nameOf, sql, type Fragment } from '../sql.js';
import { compile, idFieldOf, linkOf } from './compile.js';
import type { QueryContext } from './context.js';
import { pageOf } from './page.js';
import { castOf, POSTGRES_DIALECT, storedValueOf, tableOf } from './postgres.js';
import type { RecordRow } from './record-rows.js';
import { oneRecordOf, recordsById } from './records.js';
import { PassOver, type Dialect } from './snapshot.js';
import { STATUS_COLUMNS, type WithStatus } from './stored-counts.js';

type QuickRow = WithStatus<RecordRow & { total: number }>;

/** Beyond this many rows, the column store is quicker than a walk. Testing a row through another table costs more. */
const LONGEST_WALK = { own: 30_000, joined: 4000 };
/** `index-or-walk` uses the index for a value with no more records than this. */
const MOST_FROM_INDEX = 3000;

const TOTALS = { sessions: sql`attacks + scans`, attempts: sql`attempts`, malware: sql`malware` };

/** One of the request's values. They all stand in a first table, `asked`, so the rest of the statement can be cached. */
const asked = (name: 'value' | 'after' | 'size' | 'skipped'): Fragment => sql`(select ${nameOf(name)} from asked)`;
/** One row more than the page tells whether another page follows. */
const WINDOW = sql`limit ${asked('size')} + 1 offset ${asked('skipped')}`;

/** A figure from the stored counts: that of the asked value of a field, or without a field that of the whole store. */
const storedFigure = (figure: Fragment, field?: DimensionField): Fragment =>
  sql`(select coalesce(sum(${figure}), 0)::float8 from terms
    where dimension = ${codeOf(field ?? 'traffic_type')} ${field ? sql`and key = ${asked('value')}::text` : sql``})`;

/** The page's condition on records of one kind. `hasRecord` says how to reach a record in another table. */
function passes({ page }: QuickPagePlan, kind: RecordKind, hasRecord: Dialect['hasRecord']): Fragment {
  const dialect: Dialect = {
    ...POSTGRES_DIALECT,
    hasRecord,
    onSession: ([own], _field, test) => (own === 'session' ? test : hasRecord('session', test)),
    isAmong: (column) => sql`${column} = ${asked('value')}`,
  };
  return compile(dialect, () => [], page.condition, [kind]);
}

/** The ids of all matching records, from the field's index. */
function fromIndex(plan: QuickPagePlan): Fragment {
  const { list } = plan.page;
  // Every kind of record has its session's id, so a list of sessions need not read the sessions' table.
  const kind = list === 'sessions' ? FIELDS[plan.equality!.field].record : RECORD_KINDS[list];
  const inOtherTable: Dialect['hasRecord'] = (other, test) =>
    sql`session_id = any(array(select session_id from ${tableOf(other)} where ${test}))`;
  return sql`select ${kind === RECORD_KINDS[list] ? sql`` : sql`distinct`} ${nameOf(idFieldOf(list))} as id
    from ${tableOf(kind)} where ${passes(plan, kind, inOtherTable)}`;
}

/** An array of the page's ids, from among the table's first rows. */
function walked(plan: QuickPagePlan, direction: Fragment, field?: DimensionField): Fragment {
  const { list } = plan.page;
  const [kind, id] = [RECORD_KINDS[list], nameOf(idFieldOf(list))];
  const longest = integer(LONGEST_WALK[!field || FIELDS[field].record === kind ? 'own' : 'joined']);
  // `is true` keeps the planner from using the value's index, where a common value would be slow.
  const inOtherTable: Dialect['hasRecord'] = (other, test) =>
    sql`(select true from ${tableOf(other)} where ${linkOf(other)} = listed.${linkOf(other)} and (${test}) is true limit 1)`;
  // No row is read for a value so rare that, if it were spread evenly, the walk would not fill the page.
  const isCommon = field
    ? sql`(select total from counted) * ${longest} >= (${asked('size')} + ${asked('skipped')}) * ${storedFigure(TOTALS[list])}`
    : sql`true`;
  return sql`array(select id from (
      select ${id} as id, ${passes(plan, kind, inOtherTable)} as passes from (select * from ${tableOf(kind)}) listed
      where ${id} > ${asked('after')} and ${isCommon} order by 1 ${direction} limit ${longest}) walked
    where passes ${WINDOW})`;
}

/** All of the statement that follows the table `asked`. */
function firstRowsOf(plan: QuickPagePlan): Fragment {
  const { list, sort } = plan.page;
  const direction = sort?.descending ? sql`desc` : sql`asc`;
  const among = (ids: Fragment): Fragment =>
    sql`array(select id from ${ids} where id > ${asked('after')} order by id ${direction} ${WINDOW})`;
  const records = (ids: Fragment): Fragment =>
    recordsById({ list, include: [] }, ids, 0, 'cheap', sql`(select total from counted), ${STATUS_COLUMNS}`);
  if (plan.strategy === 'index') {
    return sql`found as materialized (${fromIndex(plan)}), counted as (select count(*)::float8 as total from found)
      ${records(among(sql`found`))}`;
  }
  const field = plan.equality?.field as DimensionField | undefined;
  // `offset 0` keeps the planner from reading the whole table in the order of its ids.
  const ids =
    plan.strategy === 'walk'
      ? walked(plan, direction, field)
      : sql`case when ${storedFigure(sql`greatest(attacks + scans, attempts, malware)`, field)} <= ${integer(MOST_FROM_INDEX)}
          then ${among(sql`(${fromIndex(plan)} offset 0) found`)} else ${walked(plan, direction, field)} end`;
  return sql`counted as materialized (select ${storedFigure(TOTALS[list], field)} as total) ${records(ids)}`;
}

function statementOf(plan: QuickPagePlan): Fragment {
  const { name, page, equality } = plan;
  const { list, limit, offset, after, sort } = page;
  if (name === 'one-record') {
    const record = cached(`${name} ${list}`, () => oneRecordOf(list, sql`1 as total, ${STATUS_COLUMNS}`));
    return sql`${record} where ${compile(POSTGRES_DIALECT, () => [equality!.value], page.condition, [RECORD_KINDS[list]])}`;
  }
  const value = equality ? sql`${storedValueOf(equality.field, equality.value)}::${castOf(equality.field)}` : sql`null`;
  return sql`
    with asked as materialized (
      select ${value} as "value", ${after ?? 0}::int8 as "after", ${limit}::int8 as size, ${offset}::int8 as skipped),
    ${cached(`${name} ${list} ${equality?.field} ${sort?.descending ?? false}`, () => firstRowsOf(plan))}`;
}

/** Passes over a page that is empty, and one that a walk may have left incomplete. */
export async function readQuickPage(context: QueryContext, plan: QuickPagePlan): Promise<Page> {
  const { page, equality, strategy } = plan;
  const rows = await context.cheap<QuickRow>(statementOf(plan));
  const [first] = rows;
  if (!first) throw new PassOver('it found no record');
  const hasMore = rows.length > page.limit;
  if (equality && strategy !== 'index' && !hasMore && page.offset + rows.length !== first.total)
    throw new PassOver('the value is too rare among the first rows');
  context.admit(first);
  return pageOf(context, page, rows.slice(0, page.limit), page.total ?? first.total, hasMore);
}
