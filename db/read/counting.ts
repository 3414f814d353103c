import type { Condition } from '../../domain/query/condition.js';
import type { DimensionField } from '../../domain/query/dimensions.js';
import { FIELDS } from '../../domain/query/fields.js';
import type { Interval, Metric } from '../../domain/records.js';
import { sql, type Fragment } from '../sql.js';
import { columnOf, sessionIdOf, withSessions } from './columns.js';
import { compile } from './compile.js';
import { wholeDaysFor } from './stored-counts.js';

export interface Counting {
  /** Sessions are counted once for each value of this; without it, just once. */
  field?: DimensionField;
  interval?: Interval;
  condition: Condition;
  metrics: readonly Metric[];
}

/** The start of the interval that holds a time; both in seconds since 1970, which began on a Thursday. */
export function startOf(interval: Interval, seconds: Fragment): Fragment {
  switch (interval) {
    case 'hour':
      return sql`${seconds} / 3600 * 3600`;
    case 'day':
      return sql`${seconds} / 86400 * 86400`;
    case 'week':
      return sql`(${seconds} + 259200) / 604800 * 604800 - 259200`;
    case 'month':
      return sql`date_part('epoch', date_trunc('month', timestamp 'epoch' + ${seconds} * interval '1 second'))::int8`;
  }
}

const list = (parts: (Fragment | false | undefined)[]): Fragment => sql`,`.join(parts);

function groupedBy({ field, interval }: Counting): { columns: Fragment | false; clause: Fragment } {
  const columns = Boolean(field ?? interval) && list([interval && sql`time`, field && sql`key`]);
  return { columns, clause: columns ? sql`group by ${columns}` : sql`having count(*) > 0` };
}

function countRecords(counting: Counting): Fragment {
  const { field, interval, condition, metrics } = counting;
  const record = field ? FIELDS[field].record : 'session';
  // Only attacks have attempts and files, and only those can have a value twice in one session.
  const repeats = record === 'attempt' || record === 'malware';
  const shared = [
    interval && sql`${startOf(interval, sql`s.started_at`)} as time`,
    field && sql`${columnOf(field)} as key`,
    metrics.includes('ips') && sql`s.src_ip`,
    metrics.includes('seen') && sql`s.started_at`,
  ].filter((column) => column !== false && column !== undefined);
  const own = repeats
    ? sql`true as is_attack, count(*) as records`
    : sql`s.traffic_type = 'attack' as is_attack, 1 as records`;
  const places = sql.unsafe(shared.map((_, place) => place + 1).join());
  const sessions = sql`select ${list([...shared, own])} from ${withSessions(record)} where ${compile(condition, record)}
    ${field ? sql`and ${columnOf(field)} is not null` : sql``}
    ${repeats ? sql`group by ${places}, ${sessionIdOf(record)}` : sql``}`;

  const { columns, clause } = groupedBy(counting);
  return sql`select ${list([
    columns,
    sql`count(*) filter (where is_attack) as attacks, count(*) filter (where not is_attack) as scans`,
    metrics.includes('ips') && sql`count(distinct nullif(src_ip, '')) as ips`,
    metrics.includes('records') && sql`sum(records)::int8 as records`,
    metrics.includes('seen') && sql`min(started_at) as first_seen, max(started_at) as last_seen`,
  ])} from (${sessions}) matching ${clause}`;
}

export const needsRecords = (metrics: readonly Metric[]): boolean => metrics.some((metric) => metric !== 'sensors');

/** Rows of `time` and `key` as asked for, `attacks`, `scans` and the metrics; from the counts by day where it can. */
export function count(counting: Counting): Fragment {
  const { field, interval, condition, metrics } = counting;
  const days = interval !== 'hour' && !needsRecords(metrics) && wholeDaysFor(field ?? 'traffic_type', condition);
  if (!days) return countRecords(counting);

  const whole = sql`select ${list([
    interval && sql`${startOf(interval, sql`day * 86400::int8`)} as time`,
    field && sql`key`,
    sql`attacks, scans`,
  ])} from (${days.counted}) days`;
  // A part of one day has far fewer than 2^31 sessions, and sums of int4 are much the quicker.
  const { columns, clause } = groupedBy(counting);
  const edges = days.edges.map(
    (edge) =>
      sql`select ${list([columns, sql`attacks::int4, scans::int4`])} from (${countRecords({ ...counting, condition: edge })}) edge`,
  );
  return sql`select ${list([columns, sql`sum(attacks) as attacks, sum(scans) as scans`])}
    from (${sql`union all`.join([whole, ...edges])}) parts ${clause}`;
}

const asTime = (seconds: Fragment): Fragment =>
  sql`to_char(timestamp 'epoch' + ${seconds} * interval '1 second', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')`;

/** The counts of a row `t`, under the API's names. */
export const countColumns = (metrics: readonly Metric[]): Fragment =>
  list([
    sql`t.attacks as "numberAttacks", t.scans as "numberScans"`,
    metrics.includes('ips') && sql`t.ips as "numberIps"`,
    metrics.includes('records') && sql`t.records as "numberRecords"`,
    metrics.includes('seen') &&
      sql`${asTime(sql`t.first_seen`)} as "firstSeen", ${asTime(sql`t.last_seen`)} as "lastSeen"`,
  ]);
