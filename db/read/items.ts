import { allOf, having, oneOf, sideBySide, type Condition } from '../../domain/query/condition.js';
import type { DimensionField } from '../../domain/query/dimensions.js';
import { InputError } from '../../domain/errors.js';
import { FIELDS } from '../../domain/query/fields.js';
import type { Counts, Item, Metric, Sort, Value } from '../../domain/records.js';
import { opaque, sql, type Fragment, type Reader, type Run } from '../sql.js';
import { codeOf, listsEmptyValue } from '../schema/terms.js';
import { valueOf } from './columns.js';
import { compactRows, ROWS_A_BATCH } from './compact-rows.js';
import { count, countColumns, needsRecords } from './counting.js';
import { asTermTest, isEverything, termsFor, termsPassing } from './stored-counts.js';

export interface ItemsQuery {
  field: DimensionField;
  condition: Condition;
  metrics: readonly Metric[];
  top?: number;
  sort?: Sort<keyof Item>;
}

export interface ItemQuery extends Pick<ItemsQuery, 'field' | 'condition' | 'metrics'> {
  value: Value;
}

/** Up to this many items come off the top of an index, whatever the size of the store. */
const MOST_CHEAP_ITEMS = 1000;

const SORTS: Record<keyof Counts, { column: Fragment; metric?: Metric }> = {
  numberAttacks: { column: sql`t.attacks` },
  numberScans: { column: sql`t.scans` },
  numberIps: { column: sql`t.ips`, metric: 'ips' },
  numberRecords: { column: sql`t.records`, metric: 'records' },
  firstSeen: { column: sql`t.first_seen`, metric: 'seen' },
  lastSeen: { column: sql`t.last_seen`, metric: 'seen' },
};

const EXAMPLE = sql`(select ${valueOf('commands')} from sessions s
  where s.script_id = t.key and s.script_id <> '' order by s.id limit 1) as example`;

function sortedBy({ field, metrics, sort }: ItemsQuery): Fragment {
  if (!sort) return sql``;
  const direction = sort.descending ? sql`desc` : sql`asc`;
  if (sort.field === field) return sql`1 ${direction},`;
  if (sort.field === 'example' && field === 'script_id') return sql`example ${direction},`;
  if (!Object.hasOwn(SORTS, sort.field))
    throw new InputError(`sort must name a field of the items, not ${sort.field}.`);
  const { column, metric } = SORTS[sort.field as keyof Counts];
  if (metric && !metrics.includes(metric)) throw new InputError(`sort=${sort.field} needs metrics=${metric}.`);
  return sql`${column} ${direction},`;
}

function itemsStatement(query: ItemsQuery): Fragment {
  const { field, condition, metrics, top, sort } = query;
  const terms = needsRecords(metrics) ? undefined : termsFor(field, condition);
  const text = valueOf(field, sql`t.key`);
  return sql`
    select ${FIELDS[field].type === 'integer' ? sql`t.key::float8` : text} as ${sql(field)}, ${countColumns(metrics)}
      ${field === 'script_id' ? sql`, ${EXAMPLE}` : sql``}
    from ${terms ?? sql`(${count(query)})`} t ${listsEmptyValue(field) ? sql`` : sql`where t.key <> ''`}
    order by ${terms && top !== undefined && !sort ? sql`t.magnitude desc,` : sortedBy(query)} t.attacks + t.scans desc, 1
    ${top === undefined ? sql`` : sql`limit ${sql.unsafe(top.toFixed())}`}`;
}

export async function queryItems(run: Run, query: ItemsQuery): Promise<Item[]> {
  const { field, condition, metrics, top, sort } = query;
  // Metrics read records, so first find out which values need them.
  const byCounts = !sort || sort.field === field || sort.field === 'numberAttacks' || sort.field === 'numberScans';
  if (needsRecords(metrics) && top !== undefined && top <= MOST_CHEAP_ITEMS && byCounts && termsFor(field, condition)) {
    const values = (await queryItems(run, { ...query, metrics: [] })).map((item) => item[field]!);
    return run(itemsStatement({ ...query, condition: withValues(condition, field, values) }));
  }
  return run(itemsStatement(query));
}

/** Narrows a dimension's own records to some of its values, each compared whole. */
export const withValues = (condition: Condition, field: DimensionField, values: Value[]): Condition =>
  allOf([condition, sideBySide([[field, oneOf(field, values)]])]);

/** A list of any length. Only a dimension with many values needs a cursor, which costs the query its parallel workers. */
export async function queryAllItems(run: Run, query: ItemsQuery): Promise<Iterable<Item>> {
  const beyondOneBatch = await run(sql`
    select from terms where dimension = ${codeOf(query.field)} order by magnitude offset ${ROWS_A_BATCH}::int8 limit 1`);
  return beyondOneBatch.length === 0 ? run<Item>(itemsStatement(query)) : compactRows(run, itemsStatement(query));
}

export async function listItems(reader: Reader, query: ItemsQuery): Promise<Iterable<Item>> {
  const { condition, metrics, top, sort } = query;
  if (isEverything(condition) && metrics.length === 0 && !sort) {
    // Most complete lists are short, and need not wait behind costly work.
    const wanted = opaque(sql`${Math.min(top ?? Infinity, MOST_CHEAP_ITEMS + 1)}::int8`);
    const largest = itemsStatement({ ...query, top: MOST_CHEAP_ITEMS + 1 });
    const items = await reader.cheap<Item>(sql`select * from (${largest}) largest limit ${wanted}`);
    if (items.length <= MOST_CHEAP_ITEMS || items.length === top) return items;
  }
  const isShort = top !== undefined && top <= MOST_CHEAP_ITEMS;
  return reader.costly((run) => (isShort ? queryItems : queryAllItems)(run, query));
}

/** One item for all the sessions whose commands hold a text. */
async function queryCommands(run: Run, { value, condition, metrics }: ItemQuery): Promise<Item | undefined> {
  const containing = having('commands', value);
  const counted =
    isEverything(condition) && metrics.length === 0
      ? sql`select sum(attacks)::int8 as attacks, sum(scans)::int8 as scans
          from ${termsPassing(asTermTest(containing)!)} t having count(*) > 0`
      : count({ condition: allOf([containing, condition]), metrics });
  const [counts] = await run<Counts>(sql`select ${countColumns(metrics)} from (${counted}) t`);
  return counts && { commands: value, ...counts };
}

export async function queryItem(run: Run, query: ItemQuery): Promise<Item | undefined> {
  const { field, value, condition, metrics } = query;
  if (field === 'commands') return queryCommands(run, query);
  if (field === 'script_id' && value === '') {
    const { commands: example, ...counts } = (await queryCommands(run, query)) ?? {};
    return example === undefined ? undefined : ({ script_id: '', ...counts, example } as Item);
  }
  return (await queryItems(run, { field, condition: withValues(condition, field, [value]), metrics }))[0];
}

export function findItem(reader: Reader, query: ItemQuery): Promise<Item | undefined> {
  const isCheap = query.field !== 'commands' && isEverything(query.condition) && query.metrics.length === 0;
  return isCheap ? queryItem(reader.cheap, query) : reader.costly((run) => queryItem(run, query));
}
