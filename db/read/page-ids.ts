// Which records are on a page. There are two ways to find the first matches in id order: walk the ids and test each
// record, which is quick where matches are dense, or gather all matches and sort them. The planner cannot know that
// matches cluster in time, as attacks do, so a walk is always bounded here.
import type { Condition } from '../../domain/query/condition.js';
import { InputError } from '../../domain/errors.js';
import { FIELDS, type FieldName } from '../../domain/query/fields.js';
import type { RecordList, Sort } from '../../domain/records.js';
import { sql, type Fragment } from '../sql.js';
import { tableOf, valueOf, withSessions } from './columns.js';
import { compile } from './compile.js';
import { idOf, OWNERS } from './shapes.js';
import { isEverything } from './stored-counts.js';

export interface PageQuery<List extends RecordList = RecordList> {
  list: List;
  condition: Condition;
  limit: number;
  offset: number;
  sort?: Sort<FieldName>;
  /** Only records with a greater id. */
  after?: number;
}

export interface IdRange {
  lowest: number;
  highest: number;
}

/** How much further than evenly spread matches would need a walk goes, before it gives up. */
const PATIENCE = 4;
const SHORTEST_WALK = 2000;

export const idRangeOf = (list: RecordList): Fragment => sql`
  select coalesce(min(${idOf(list)}), 0)::float8 as lowest, coalesce(max(${idOf(list)}), 0)::float8 as highest
  from ${tableOf(OWNERS[list])}`;

function sortedBy(list: RecordList, { field, descending }: Sort<FieldName>): Fragment {
  const { record } = FIELDS[field];
  if (record !== 'session' && record !== OWNERS[list]) {
    throw new InputError(`sort must name a field of the listed records, not ${field}.`);
  }
  return sql`${valueOf(field)} ${descending ? sql`desc` : sql`asc`}, ${idOf(list)}`;
}

function pageIds({ list, condition, limit, offset, after }: PageQuery, order: Fragment, last?: number): Fragment {
  const conditions = sql`and`.join([
    // A walk tests each record by itself, which `is true` makes sure of.
    sql`(${compile(condition, OWNERS[list])}) ${last === undefined ? sql`` : sql`is true`}`,
    after !== undefined && sql`${idOf(list)} > ${after}::int8`,
    last !== undefined && sql`${idOf(list)} <= ${last}::int8`,
  ]);
  return sql`array(select ${idOf(list)} from ${withSessions(OWNERS[list])} where ${conditions}
    order by ${order} limit ${limit}::int8 offset ${offset}::int8)`;
}

/** Arrays of the page's ids, to be tried in turn until one fills the page. The last is right even if it does not. */
export function waysToPage(query: PageQuery, total: number, { lowest, highest }: IdRange): Fragment[] {
  const { list, condition, limit, offset, sort, after } = query;
  if (sort) return [pageIds(query, sortedBy(list, sort))];
  if (isEverything(condition)) return [pageIds(query, idOf(list))];

  // Adding zero keeps the planner from walking.
  const gathered = pageIds(query, sql`${idOf(list)} + 0`);
  const distance = ((offset + limit) * (highest - lowest + 1)) / Math.max(total, 1);
  if (distance > PATIENCE * total) return [gathered];
  const last = Math.max(after ?? 0, lowest) + Math.max(Math.ceil(PATIENCE * distance), SHORTEST_WALK);
  return last >= highest ? [pageIds(query, idOf(list))] : [pageIds(query, idOf(list), last), gathered];
}
