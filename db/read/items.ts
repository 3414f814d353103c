// A dimension's items: its values, or pairs of two dimensions' values, with their counts.
import { InputError } from '../../domain/errors.js';
import { allOf, between, having, withValues, type Condition } from '../../domain/query/condition.js';
import type { CountedField } from '../../domain/query/dimensions.js';
import { FIELDS, type RecordKind } from '../../domain/query/fields.js';
import type { ItemsQuery } from '../../domain/query/question.js';
import {
  allOfBatches,
  mapBatches,
  metricsOfSort,
  type Batches,
  type Counts,
  type Item,
  type Value,
} from '../../domain/records.js';
import { MOST_AT_ONCE } from '../plan/strategies.js';
import { listOf, nameOf, sql, type Fragment } from '../sql.js';
import type { Executors } from './context.js';
import { count, keyAt, kindsOf, METRIC_COLUMNS, withCounts, type CountedRow, type Counting } from './counting.js';
import { canBeLong, inlineBytesFor, valueOfKey } from './long-texts.js';
import type { ColumnName, ScopedSnapshot } from './snapshot.js';

export interface ItemsOptions extends ItemsQuery, Pick<Counting, 'only' | 'through'> {
  /** Long values up to this size are given whole, however many there are, and not as references. */
  inlineBytes?: number;
  /** Gives only so many characters of each long value, and never a reference. */
  cutAt?: number;
  /** Numbers the rows, as `rank`, for a statement that does not keep their order. */
  isRanked?: boolean;
}

type Count = (counting: Counting) => Promise<{ counted: Fragment }>;

export interface ItemRow extends CountedRow {
  /** The first field's stored value. */
  stored?: Value;
  key0?: Value;
  text0?: string | null;
  key1?: Value;
  text1?: string | null;
  previous_attacks?: Value;
  previous_scans?: Value;
  first?: string;
  first_text?: string | null;
}

const MAX_PAIRS = { withoutTop: 100_000, withTop: 2_000_000 };

/** A script's item shows the commands of its first session as an example, and a planted key's item shows its details. */
const SHOWN_OF_FIRST_SESSION: Partial<Record<CountedField, ColumnName>> = {
  script_id: 'commands',
  planted_key: 'detail',
};

const SESSIONS = sql`(attacks + scans)`;

const SORTED_FIGURES: Record<keyof Counts, Fragment> = {
  numberAttacks: sql`attacks`,
  numberScans: sql`scans`,
  numberIps: sql`ips`,
  numberRecords: sql`records`,
  firstSeen: sql`first_seen`,
  lastSeen: sql`last_seen`,
  numberSensors: sql`sensors`,
  numberDays: sql`days`,
  previousAttacks: sql`previous_attacks`,
  previousScans: sql`previous_scans`,
  change: sql`(attacks + scans - previous_attacks - previous_scans)`,
};

/** One value of `commands` is a substring. Its single item covers many stored values, so they are not grouped by. */
const isSubstring = ({ field, value }: ItemsQuery): boolean => field === 'commands' && value !== undefined;

const keyFieldsOf = (query: ItemsQuery): CountedField[] => [
  ...(isSubstring(query) ? [] : [query.field]),
  ...(query.by ? [query.by] : []),
];

function conditionOf(query: ItemsQuery): Condition {
  const { field, value, condition } = query;
  if (value === undefined) return condition;
  return isSubstring(query) ? allOf([condition, having(field, value)]) : withValues(condition, field, [value]);
}

/** For `compares`: each value has a row for the period and a row for the period before, and this merges the two. */
function mergePeriods(counted: Fragment, { fields, metrics, first }: Counting): Fragment {
  const keys = fields.map((_, place) => keyAt(place));
  const of = (column: string, when: Fragment): Fragment => sql`max(case when ${when} then ${nameOf(column)} end)`;
  const [now, before] = [sql`is_current`, sql`not is_current`];
  const current = ['attacks', 'scans', ...metrics.flatMap((metric) => METRIC_COLUMNS[metric])].map(
    (column) =>
      sql`${column.endsWith('_seen') ? of(column, now) : sql`coalesce(${of(column, now)}, 0)`} as ${nameOf(column)}`,
  );
  return sql`select ${listOf([
    ...keys,
    ...current,
    sql`coalesce(${of('attacks', before)}, 0) as previous_attacks, coalesce(${of('scans', before)}, 0) as previous_scans`,
    first && sql`coalesce(${of('first', now)}, ${of('first', before)}) as "first"`,
  ])} from (${counted}) periods ${keys.length > 0 ? sql`group by ${listOf(keys)}` : sql`having count(*) > 0`}`;
}

/** For `isNew`: a test that a value appears in no matching session before the period. */
async function neverBefore(snapshot: ScopedSnapshot, query: ItemsQuery): Promise<{ isNew: Fragment }> {
  const fields = isSubstring(query) ? [] : [query.field];
  const kinds: RecordKind[] = [...kindsOf(fields), 'session'];
  const before = allOf([conditionOf(query), between(0, query.period!.first - 1)]);
  const { from } = await snapshot.matching(kinds, before, fields);
  const isSame = fields.length > 0 ? sql`and ${nameOf(query.field)} = t.key0` : sql``;
  return { isNew: sql`not exists (select 1 ${from} ${isSame})` };
}

/** A query of the items that pass `isNew`, `minAttacks` and `maxAttacks`, unsorted and still with stored values. */
async function keptItems(
  snapshot: ScopedSnapshot,
  query: ItemsOptions,
  countGroups: Count,
): Promise<{ kept: Fragment }> {
  const { field, metrics, period, compares, minAttacks, maxAttacks, only, through } = query;
  const first = period && (compares ? 2 * period.first - period.last - 1 : period.first);
  const counting: Counting = {
    ...{ fields: keyFieldsOf(query), metrics, only, through, first: SHOWN_OF_FIRST_SESSION[field] },
    condition: allOf([conditionOf(query), ...(period ? [between(first!, period.last)] : [])]),
    splitAt: compares ? period!.first : undefined,
    keepsEmpty: query.value !== undefined && !isSubstring(query),
  };
  const { counted } = await countGroups(counting);
  const { isNew } = query.isNew ? await neverBefore(snapshot, query) : { isNew: sql`true` };
  const kept = sql`select * from (${compares ? mergePeriods(counted, counting) : counted}) t where ${sql`and`.join([
    isNew,
    minAttacks !== undefined && sql`attacks >= ${minAttacks}::int8`,
    maxAttacks !== undefined && sql`attacks <= ${maxAttacks}::int8`,
  ])}`;
  return { kept };
}

export async function itemsStatement(
  snapshot: ScopedSnapshot,
  query: ItemsOptions,
  countGroups: Count = (counting) => count(snapshot, counting),
): Promise<{ statement: Fragment }> {
  const { field, metrics, sort, top, compares } = query;
  const fields = keyFieldsOf(query);
  const { kept } = await keptItems(snapshot, query, countGroups);
  const keys = fields.map((one, place) => snapshot.dialect.decoded(one, sql`t.${keyAt(place)}`, `values${place}`));
  const example = field === 'script_id' ? snapshot.dialect.decoded('commands', sql`t."first"`, 'examples') : undefined;
  const isShort = top !== undefined && top <= MOST_AT_ONCE;
  const inlineBytes = query.inlineBytes ?? (isShort ? inlineBytesFor(top * 2) : undefined);

  const direction = sort && !sort.descending ? sql`asc` : sql`desc`;
  // Undefined where the items are sorted by a key, and not by a figure.
  const leading: Fragment | undefined = sort ? SORTED_FIGURES[sort.field as keyof Counts] : SESSIONS;
  const sortedKey = keys[fields.indexOf(sort?.field as CountedField)];
  // Ties are broken by value, and decoding values is costly. So items that rank below the last place are dropped first.
  const isCut = isShort && leading !== undefined && keys.length > 0 && !sort?.field.endsWith('Seen');
  const reaches = isCut
    ? sql`where ${leading} ${sort && !sort.descending ? sql`<= (select max(figure)` : sql`>= (select min(figure)`}
        from (select ${leading} as figure from kept order by 1 ${direction} limit ${top}::int8) largest)`
    : sql``;

  const order = listOf([
    sort && leading && sql`${leading} ${direction} nulls last`,
    ...(sortedKey?.order.map((part) => sql`${part} ${direction}`) ?? []),
    sql`${SESSIONS} desc`,
    ...keys.flatMap((key) => key.order),
  ]);

  const statement = sql`
    with kept as (${kept})
    select ${listOf([
      top !== undefined && keys.length > 0 && sql`t.key0 as stored`,
      ...keys.flatMap(({ key, text, start }, place) => [
        sql`${key} as ${keyAt(place)}`,
        inlineBytes !== undefined &&
          canBeLong(fields[place]!) &&
          sql`${query.cutAt ? start(query.cutAt) : text(inlineBytes)} as ${nameOf(`text${place}`)}`,
      ]),
      ...['attacks', 'scans', ...metrics.flatMap((metric) => METRIC_COLUMNS[metric])].map(nameOf),
      compares && sql`previous_attacks, previous_scans`,
      example && sql`${example.key} as "first", ${example.text(inlineBytes ?? 0)} as first_text`,
      field === 'planted_key' && sql`t."first"`,
      query.isRanked && sql`row_number() over (order by ${order}) as rank`,
    ])}
    from (select * from kept ${reaches}) t ${sql` `.join([...keys, example].map((one) => one?.join))}
    order by ${order}
    ${top === undefined ? sql`` : sql`limit ${top}::int8`}`;
  return { statement };
}

export function itemMaker(query: ItemsQuery): (row: ItemRow) => Item {
  const { field, value } = query;
  const [first, second] = keyFieldsOf(query);
  const valueOf = (of: CountedField, key: Value, text?: string | null): Value =>
    FIELDS[of].type === 'integer' ? Number(key) : valueOfKey(key as string, text);
  const hasSubstring = isSubstring(query);

  return (row) => {
    const item: Record<string, Value> = {};
    if (hasSubstring) item[field] = value!;
    if (first) item[first] = valueOf(first, row.key0!, row.text0);
    if (second) item[second] = valueOf(second, row.key1!, row.text1);
    const counted: Item = withCounts(item, row);
    if (row.previous_attacks !== undefined) {
      counted.previousAttacks = `${row.previous_attacks}`;
      counted.previousScans = `${row.previous_scans}`;
      counted.change = `${Number(row.attacks) + Number(row.scans) - Number(row.previous_attacks) - Number(row.previous_scans)}`;
    }
    if (field === 'script_id') counted.example = valueOfKey(row.first!, row.first_text);
    // A planted key's details include a fingerprint, which must not replace the one that `by=public-keys` adds.
    return field === 'planted_key' ? { ...JSON.parse(row.first!), ...counted } : counted;
  };
}

/** The `rank` strategy. */
export const topRows = async (snapshot: ScopedSnapshot, query: ItemsOptions): Promise<ItemRow[]> =>
  snapshot.run<ItemRow>((await itemsStatement(snapshot, query)).statement);

export const topItems = async (snapshot: ScopedSnapshot, query: ItemsOptions & { top: number }): Promise<Item[]> =>
  (await topRows(snapshot, query)).map(itemMaker(query));

const CANDIDATES_A_PLACE = 2;

/**
 * The `candidates` strategy. A value cannot have more addresses than sessions. So if the last place has more addresses
 * than the first value left out has sessions, no value that was left out could have won.
 */
async function topByAddresses(snapshot: ScopedSnapshot, query: ItemsOptions): Promise<ItemRow[]> {
  const asked = CANDIDATES_A_PLACE * query.top! + 1;
  const largest = await topRows(snapshot, { ...query, metrics: [], sort: undefined, top: asked });
  const firstLeftOut = largest[asked - 1];
  const rows = await topRows(snapshot, { ...query, only: largest.slice(0, asked - 1).map((row) => row.stored!) });
  const isSure = !firstLeftOut || Number(rows.at(-1)!.ips) > Number(firstLeftOut.attacks) + Number(firstLeftOut.scans);
  return isSure ? rows : topRows(snapshot, query);
}

export const findItems: Executors<'items'>['items'] = async (snapshot, asked, _context, strategy) => {
  if (strategy === 'long-list') return listItems(snapshot, asked);
  const query = asked.value !== undefined && !asked.by ? { ...asked, top: 1 } : asked;
  const rank = strategy.startsWith('candidates') ? topByAddresses : topRows;
  if (!strategy.endsWith('then-count')) return (await rank(snapshot, query)).map(itemMaker(query));
  const winners = await rank(snapshot, { ...query, metrics: metricsOfSort(query.sort) });
  return topItems(snapshot, { ...query, top: query.top!, only: winners.map((row) => row.stored!) });
};

/** The `long-list` strategy. */
export async function listItems(snapshot: ScopedSnapshot, query: ItemsOptions): Promise<Batches<Item>> {
  const { by, top } = query;
  const most = !by ? Infinity : top === undefined ? MAX_PAIRS.withoutTop : MAX_PAIRS.withTop;
  const fetched = by ? Math.min(top ?? Infinity, most + 1) : top;
  const { statement } = await itemsStatement(snapshot, { ...query, top: fetched });
  const { length, batches } = await snapshot.runLong<ItemRow>(statement);
  if (length > most)
    throw new InputError(`by gives over ${most} pairs here: keep the largest with top, or narrow the filters.`);
  const items = mapBatches(batches, itemMaker(query));
  return length <= MOST_AT_ONCE ? allOfBatches(items) : items;
}
