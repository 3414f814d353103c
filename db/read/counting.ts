// The one statement that counts sessions, for lists, series, distributions and profiles.
import { asEquality, narrows, partsOf, testsOf, type Condition } from '../../domain/query/condition.js';
import type { CountedField } from '../../domain/query/dimensions.js';
import { FIELDS, isInSet, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import type { Counts, Interval, Metric, Value } from '../../domain/records.js';
import { isoTime } from '../../domain/time.js';
import { DISTINCT_METRICS } from '../plan/strategies.js';
import { listsEmptyValue } from '../schema/terms.js';
import { integer, listOf, nameOf, sql, type Fragment } from '../sql.js';
import { linkOf, MAY_BE_NULL } from './compile.js';
import type { ColumnName, ScopedSnapshot } from './snapshot.js';

export interface Counting {
  /** Groups by these fields, whose stored values come as `key0` and `key1`. A session counts once in each of its groups. */
  fields: readonly CountedField[];
  condition: Condition;
  metrics: readonly Metric[];
  /** Also groups by such intervals of time. The start of each comes as `time`. */
  interval?: Interval;
  /** Also groups by whether the session began at this second or later, which comes as `is_current`. */
  splitAt?: number;
  /** Counts only these stored values of the first field. */
  only?: Value[];
  /** Lists leave out the sessions with no commands, unless that value is asked for. */
  keepsEmpty?: boolean;
  /** Also gives this column of each group's first session, as `first`. */
  first?: ColumnName;
  /** Counts sessions through their records of this kind, so that the condition describes one and the same record. */
  through?: RecordKind;
}

/** A number from PostgreSQL may come as text. */
type Figure = number | string;

export interface CountedRow {
  attacks: Figure;
  scans: Figure;
  ips?: Figure;
  records?: Figure;
  first_seen?: Figure | null;
  last_seen?: Figure | null;
  sensors?: Figure;
  days?: Figure;
}

export const METRIC_COLUMNS: Record<Metric, (keyof CountedRow)[]> = {
  ips: ['ips'],
  records: ['records'],
  seen: ['first_seen', 'last_seen'],
  sensors: ['sensors'],
  days: ['days'],
};

const READ_BY_METRIC: Record<Metric, ColumnName[]> = {
  ips: ['src_ip'],
  records: [],
  seen: ['timestamp'],
  sensors: ['sensor'],
  days: ['timestamp'],
};

export const keyAt = (place: number): Fragment => nameOf(`key${place}`);

/** The start of the interval that holds the session's time. Weeks begin on Monday, three days before 1970 did. */
function startOf(interval: Interval): Fragment {
  switch (interval) {
    case 'hour':
      return sql`"timestamp" / 3600 * 3600`;
    case 'day':
      return sql`"timestamp" / 86400 * 86400`;
    case 'week':
      return sql`("timestamp" + 259200) / 604800 * 604800 - 259200`;
    case 'month':
      return sql`("timestamp" / 86400 - date_part('day', date '1970-01-01' + ("timestamp" / 86400)::int4)::int8 + 1) * 86400`;
  }
}

export const kindsOf = (fields: readonly CountedField[]): RecordKind[] => fields.map((field) => FIELDS[field].record);

/** Tests to append to a `where`, which leave out the rows that have no value to count. */
export function hasValues(
  { dialect }: ScopedSnapshot,
  fields: readonly CountedField[],
  keepsEmpty: boolean = false,
): Fragment {
  return sql` `.join(
    fields.map((field, place) => {
      if (MAY_BE_NULL.includes(field)) return sql`and ${nameOf(field)} is not null`;
      return !listsEmptyValue(field) && !(keepsEmpty && place === 0) && sql`and ${nameOf(field)} <> ${dialect.empty}`;
    }),
  );
}

/**
 * The fields of an attempt or a file that have one value throughout a group, because they are grouped by or must equal
 * one value. Undefined where the condition also tests another field of that record.
 */
function fixedFields(grouped: FieldName[], condition: Condition, kind: RecordKind): FieldName[] | undefined {
  const parts = partsOf(condition).filter((part) => narrows(part, kind));
  const equalities = parts.flatMap((part) => (part.kind === 'some' ? partsOf(part.part).map(asEquality) : []));
  const isOwn = (field: FieldName | undefined): field is FieldName =>
    field !== undefined && FIELDS[field].record === kind;
  const fixed = new Set([...grouped, ...equalities.map((one) => one?.field).filter(isOwn)]);
  return parts.flatMap(testsOf).every(({ field }) => fixed.has(field) || !isOwn(field)) ? [...fixed] : undefined;
}

function sessionFigures(
  { dialect }: ScopedSnapshot,
  counting: Counting,
  kinds: RecordKind[],
): { attacks: Fragment; scans: Fragment; records: Fragment } {
  // A session can have the same value twice only in its attempts or files, and then it is always an attack.
  const [repeating, another] = [...new Set(kinds.filter((kind) => kind === 'attempt' || kind === 'malware'))];
  if (!repeating) {
    const attacks = sql`sum(${dialect.isAttack}::int4)::int8`;
    return { attacks, scans: sql`count(*) - ${attacks}`, records: sql`count(*)` };
  }
  const own = counting.fields.filter((field) => FIELDS[field].record === repeating);
  return {
    attacks: another
      ? dialect.distinctSessions([], undefined)
      : dialect.distinctSessions(own, fixedFields(own, counting.condition, repeating)),
    scans: sql`0`,
    records: another ? sql`count(distinct ${nameOf(`${repeating}_id`)})` : sql`count(*)`,
  };
}

/** What one of the distinct metrics counts. A session has one such value, or null. */
const countedBy = ({ dialect }: ScopedSnapshot, metric: Metric): Fragment =>
  metric === 'ips' ? sql`nullif(src_ip, ${dialect.empty})` : metric === 'days' ? sql`"timestamp" / 86400` : sql`sensor`;

function figuresOf(snapshot: ScopedSnapshot, counting: Counting, kinds: RecordKind[]): Fragment {
  const [{ dialect }, { metrics, first }] = [snapshot, counting];
  const { attacks, scans, records } = sessionFigures(snapshot, counting, kinds);
  return listOf([
    sql`${attacks} as attacks, ${scans} as scans`,
    ...DISTINCT_METRICS.map(
      (metric) => metrics.includes(metric) && sql`count(distinct ${countedBy(snapshot, metric)}) as ${nameOf(metric)}`,
    ),
    metrics.includes('records') && sql`${records} as records`,
    metrics.includes('seen') && sql`min("timestamp") as first_seen, max("timestamp") as last_seen`,
    first && sql`${dialect.ofFirstSession(nameOf(first))} as "first"`,
  ]);
}

const groupedBy = (columns: number): Fragment =>
  columns > 0
    ? sql`group by ${listOf(Array.from({ length: columns }, (_, place) => integer(place + 1)))}`
    : sql`having count(*) > 0`;

type Group = [value: Fragment, name: Fragment];

function groupsOfTime({ interval, splitAt }: Counting): Group[] {
  const groups: Group[] = interval ? [[startOf(interval), sql`"time"`]] : [];
  return splitAt === undefined ? groups : [...groups, [sql`"timestamp" >= ${splitAt}::int8`, sql`is_current`]];
}

const named = (groups: Group[]): Fragment[] => groups.map(([value, name]) => sql`${value} as ${name}`);

/** Adds up the figures of smaller groups that share no session. */
const sumsOf = (metrics: readonly Metric[]): Fragment =>
  listOf([
    sql`sum(attacks)::int8 as attacks, sum(scans)::int8 as scans`,
    metrics.includes('records') && sql`sum(records)::int8 as records`,
    metrics.includes('seen') && sql`min(first_seen) as first_seen, max(last_seen) as last_seen`,
  ]);

/**
 * Counts by a fact or a trait. Millions of sessions share thousands of sets, so the sessions of each set are counted
 * first, and only those counts are joined to the sets' members. Undefined where the counting needs the members sooner.
 */
async function countBySet(snapshot: ScopedSnapshot, counting: Counting): Promise<{ counted: Fragment } | undefined> {
  const { fields, condition, metrics, only, first, through } = counting;
  const [kind, another] = kindsOf(fields);
  const countsDistinct = metrics.some((metric) => DISTINCT_METRICS.includes(metric));
  if (!kind || !isInSet(kind) || another || first || through || countsDistinct || narrows(condition, kind))
    return undefined;
  const { dialect } = snapshot;
  const [link, times] = [linkOf(kind), groupsOfTime(counting)];
  const { from } = await snapshot.matching(['session'], condition, ['timestamp']);
  const figures = figuresOf(snapshot, counting, ['session']);
  return {
    counted: sql`
      select ${listOf([sql`${nameOf(kind)} as key0`, ...times.map(([, name]) => name), sumsOf(metrics)])}
      from (select ${listOf([link, ...named(times), figures])} ${from} ${groupedBy(1 + times.length)}) by_set
      join ${dialect.membersOf(kind)} using (${link})
      ${only ? sql`where ${dialect.isAmong(nameOf(kind), kind, only)}` : sql``} ${groupedBy(1 + times.length)}`,
  };
}

/** A query of the groups that have any session, with the columns of a `CountedRow`. */
export async function count(snapshot: ScopedSnapshot, counting: Counting): Promise<{ counted: Fragment }> {
  const bySet = await countBySet(snapshot, counting);
  if (bySet) return bySet;
  const { fields, condition, metrics, only, first, through } = counting;
  const kinds = [...kindsOf(fields), through ?? 'session'];
  const columns = [...fields, ...metrics.flatMap((metric) => READ_BY_METRIC[metric]), ...(first ? [first] : [])];
  const { from } = await snapshot.matching(kinds, condition, columns);
  const rows = sql`${from} ${hasValues(snapshot, fields, counting.keepsEmpty)}
    ${only ? sql`and ${snapshot.dialect.isAmong(nameOf(fields[0]!), fields[0]!, only)}` : sql``}`;
  const groups = [...fields.map((field, place): Group => [nameOf(field), keyAt(place)]), ...groupsOfTime(counting)];
  const grouped = named(groups);

  const [distinct, another] = DISTINCT_METRICS.filter((metric) => metrics.includes(metric));
  if (!distinct || another || first) {
    const figures = figuresOf(snapshot, counting, kinds);
    return { counted: sql`select ${listOf([...grouped, figures])} ${rows} ${groupedBy(groups.length)}` };
  }
  // For a single distinct metric, it is cheaper to group by its value too, and then add those groups up. That takes one
  // large hash table, where `count(distinct …)` would take two.
  const others = figuresOf(snapshot, { ...counting, metrics: metrics.filter((metric) => metric !== distinct) }, kinds);
  const sums = listOf([
    ...groups.map(([, name]) => name),
    sumsOf(metrics),
    sql`count(one_value) as ${nameOf(distinct)}`,
  ]);
  const byValue = sql`select ${listOf([...grouped, sql`${countedBy(snapshot, distinct)} as one_value`, others])} ${rows} ${groupedBy(groups.length + 1)}`;
  return { counted: sql`select ${sums} from (${byValue}) by_value ${groupedBy(groups.length)}` };
}

/** Adds a row's figures to an item, under the API's names. */
export function withCounts<Keyed extends object>(item: Keyed, row: CountedRow): Keyed & Counts {
  const counted = item as Keyed & Counts;
  counted.numberAttacks = `${row.attacks}`;
  counted.numberScans = `${row.scans}`;
  if (row.ips !== undefined) counted.numberIps = `${row.ips}`;
  if (row.records !== undefined) counted.numberRecords = `${row.records}`;
  if (row.first_seen !== undefined && row.first_seen !== null) {
    counted.firstSeen = isoTime(Number(row.first_seen));
    counted.lastSeen = isoTime(Number(row.last_seen));
  }
  if (row.sensors !== undefined) counted.numberSensors = `${row.sensors}`;
  if (row.days !== undefined) counted.numberDays = `${row.days}`;
  return counted;
}
