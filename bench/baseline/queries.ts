// What a thin API would run over three plain tables.
import { type Fragment, sql } from '../../db/sql.js';
import type { Condition } from '../../domain/query/condition.js';
import { FIELDS, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import { columnOf, matching, tableOf } from './where.js';

const SESSION = sql`session.session_id, session, commands, dst_asn, dst_country, dst_ip, dst_port, duration, protocol,
  sensor, src_asn, src_country, src_ip, src_port, to_char(timestamp, 'Dy, DD Mon YYYY HH24:MI:SS "GMT"') as timestamp, traffic_type`;
const ATTEMPT = sql`attempt_id, attempt_session, attempt_login, attempt_username, attempt_password, attempt_credentials`;
const MALWARE = sql`malware_id, malware_session, malware_hash, malware_site, malware_type`;

function countsOf(record: RecordKind): Fragment {
  const sessions = record === 'session' ? sql`count(*)` : sql`count(distinct session_id)`;
  return sql`${sessions} filter (where traffic_type = 'attack') as attacks, ${sessions} filter (where traffic_type = 'scan') as scans`;
}

const COUNTS = sql`coalesce(attacks, 0)::text as "numberAttacks", coalesce(scans, 0)::text as "numberScans"`;

export function items(field: FieldName, condition: Condition, top: number | null): Fragment {
  const { record, type } = FIELDS[field];
  return sql`
    select key as ${sql(field)}, ${COUNTS} from (
      select ${columnOf(field)} as key, ${countsOf(record)} ${matching(record, condition)}
        ${field === 'commands' ? sql`and commands <> ''` : sql``} group by 1) counted
    order by attacks + scans desc, ${type === 'address' ? sql`host(key)` : sql`key`} limit ${top}`;
}

export const counts = (record: RecordKind, condition: Condition): Fragment =>
  sql`select ${COUNTS} from (select ${countsOf(record)} ${matching(record, condition)}) counted`;

/** `by` is a field of the session. */
export const dailySeries = (condition: Condition, by: FieldName | undefined, top: number | null): Fragment => sql`
  with cells as (
    select date_trunc('day', timestamp) as day, ${by ? columnOf(by) : sql`0`} as key, ${countsOf('session')}
    ${matching('session', condition)} group by 1, 2),
  keys as (select key, sum(attacks + scans) as total from cells group by 1 order by 2 desc, 1 limit ${top}),
  days as (select generate_series(min(day), max(day), '1 day') as day from cells join keys using (key))
  select to_char(day, 'YYYY-MM-DD"T"HH24:MI:SS"Z"') as time, ${by ? sql`key as ${sql(by)},` : sql``} ${COUNTS}
  from days cross join keys left join cells using (day, key) order by day, total desc, key`;

export const total = (record: RecordKind, condition: Condition): Fragment =>
  sql`select count(*) ${matching(record, condition)}`;

const children = (record: RecordKind, columns: Fragment): Fragment => sql`array_to_json(array(
  select child from (select ${columns} from ${tableOf(record)} where session_id = session.session_id) child
  order by ${sql(`${record}_id`)}))`;

/** Gives each of the rows its children or its session. */
function asRecords(record: RecordKind, rows: Fragment): Fragment {
  if (record === 'session') {
    return sql`select ${SESSION}, ${children('attempt', ATTEMPT)} as attempts, ${children('malware', MALWARE)} as malware
      from (${rows}) as session order by session_id`;
  }
  return sql`select ${record === 'attempt' ? ATTEMPT : MALWARE}, (
      select row_to_json(parent)
      from (select ${SESSION} from sessions as session where session_id = page.session_id) parent) as sessions
    from (${rows}) as page order by ${sql(`${record}_id`)}`;
}

export const records = (record: RecordKind, condition: Condition, limit: number, offset: number): Fragment =>
  asRecords(
    record,
    sql`select ${sql(record)}.* ${matching(record, condition)} order by ${sql(`${record}_id`)} limit ${limit} offset ${offset}`,
  );

/** For COPY, which takes no parameters. */
export const recordsUpTo = (record: RecordKind, id: number): Fragment =>
  asRecords(record, sql`select * from ${tableOf(record)} where ${sql(`${record}_id`)} <= ${sql.unsafe(String(id))}`);
