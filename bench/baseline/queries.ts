// What a thin API would run over three plain tables. PostgreSQL and DuckDB run the same statements.
import { integer, type Fragment, sql } from '../../db/sql.js';
import type { Condition } from '../../domain/query/condition.js';
import { FIELDS, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import { columnOf, matching, tableOf } from './where.js';

const SESSION = sql`session.session_id, session, commands, dst_asn, dst_country, dst_ip, dst_port, duration, protocol,
  sensor, src_asn, src_country, src_ip, src_port, to_char(timestamp, 'Dy, DD Mon YYYY HH24:MI:SS "GMT"') as timestamp, traffic_type`;
const ATTEMPT = sql`attempt_id, attempt_session, attempt_login, attempt_username,
  coalesce(attempt_password, '') as attempt_password, coalesce(attempt_credentials, attempt_username || '||') as attempt_credentials`;
const MALWARE = sql`malware_id, malware_session, malware_hash, malware_site, malware_type`;

function countsOf(record: RecordKind): Fragment {
  const sessions = record === 'session' ? sql`count(*)` : sql`count(distinct session_id)`;
  return sql`${sessions} filter (where traffic_type = 'attack') as attacks, ${sessions} filter (where traffic_type = 'scan') as scans`;
}

const COUNTS = sql`coalesce(attacks, 0)::text as "numberAttacks", coalesce(scans, 0)::text as "numberScans"`;

/** The largest values. `countsIps` ranks them by their distinct addresses. */
export function items(field: FieldName, condition: Condition, top: number | null, countsIps: boolean): Fragment {
  const { record, type } = FIELDS[field];
  // A session's one client version stands in its own row.
  const table = field === 'client_version' ? 'session' : record;
  const column = sql`${sql(table)}.${sql(field)}`;
  const isScript = field === 'script_id';
  const order = sql`${countsIps ? sql`ips desc,` : sql``} attacks + scans desc, ${type === 'address' ? sql`host(key)` : sql`key`}`;
  return sql`
    select key as ${sql(field)}, ${COUNTS} ${countsIps ? sql`, ips::text as "numberIps"` : sql``}
      ${isScript ? sql`, (select commands from sessions where session_id = first_id) as example` : sql``}
    from (
      select * from (
        select ${column} as key, ${countsOf(table)} ${countsIps ? sql`, count(distinct src_ip) as ips` : sql``}
          ${isScript ? sql`, min(session_id) as first_id` : sql``}
        ${matching(table, condition)} and ${column} ${isScript || field === 'commands' ? sql`<> ''` : sql`is not null`}
        group by 1) counted
      order by ${order} limit ${top}) largest
    order by ${order}`;
}

export const counts = (record: RecordKind, condition: Condition): Fragment =>
  sql`select ${COUNTS} from (select ${countsOf(record)} ${matching(record, condition)}) counted`;

/** `by` is a field of the session. */
export function series(
  condition: Condition,
  unit: 'day' | 'week',
  by: FieldName | undefined,
  top: number | null,
): Fragment {
  const [name, step] = unit === 'week' ? [sql`'week'`, sql`interval '7 days'`] : [sql`'day'`, sql`interval '1 day'`];
  return sql`
    with cells as (
      select date_trunc(${name}, timestamp) as start, ${by ? columnOf(by) : sql`0`} as key, ${countsOf('session')}
      ${matching('session', condition)} group by 1, 2),
    keys as (select key, sum(attacks + scans) as total from cells group by 1 order by 2 desc, 1 limit ${top}),
    span as (select min(start) as earliest, max(start) as latest from cells join keys using (key)),
    starts as (select start from span, generate_series(earliest, latest, ${step}) as steps (start))
    select to_char(start, 'YYYY-MM-DD"T"HH24:MI:SS"Z"') as time, ${by ? sql`key as ${sql(by)},` : sql``} ${COUNTS}
    from starts cross join keys left join cells using (start, key) order by start, total desc, key`;
}

export const total = (record: RecordKind, condition: Condition): Fragment =>
  sql`select count(*)::int as count ${matching(record, condition)}`;

const children = (record: RecordKind, columns: Fragment): Fragment => sql`to_json(array(
  select child from (select ${columns} from ${tableOf(record)} where session_id = session.session_id) child
  order by ${sql(`${record}_id`)}))`;

const SESSION_CHILDREN = sql`${children('attempt', ATTEMPT)} as attempts, ${children('malware', MALWARE)} as malware`;

/** Gives each of the rows its children or its session. */
function asRecords(record: RecordKind, rows: Fragment): Fragment {
  if (record === 'session') {
    return sql`select ${SESSION}, ${SESSION_CHILDREN} from (${rows}) as session order by session_id`;
  }
  return sql`select ${record === 'attempt' ? ATTEMPT : MALWARE}, (
      select row_to_json(parent)
      from (select ${SESSION} from sessions as session where session_id = page.session_id) parent) as sessions
    from (${rows}) as page order by ${sql(`${record}_id`)}`;
}

/** The page is written into the statement: a prepared one would otherwise be planned for a tenth of the table. */
export const records = (record: RecordKind, condition: Condition, limit: number, offset: number): Fragment =>
  asRecords(
    record,
    sql`select ${sql(record)}.* ${matching(record, condition)} order by ${sql(`${record}_id`)} limit ${integer(limit)} offset ${integer(offset)}`,
  );

/** With each one's script, as the explorer asks for them. */
export const latestSessions = (condition: Condition, limit: number): Fragment => sql`
  select ${SESSION}, ${SESSION_CHILDREN}, to_json(case when script_id = '' then array[]::text[] else array[script_id] end) as script_id
  from (select * ${matching('session', condition)} order by timestamp desc, session_id limit ${limit}) as session
  order by session.timestamp desc, session_id`;

export const oneSession = (session: string): Fragment =>
  asRecords('session', sql`select * from sessions where session = ${session}`);

/** For COPY, which takes no parameters. */
export const recordsUpTo = (record: RecordKind, id: number): Fragment =>
  asRecords(record, sql`select * from ${tableOf(record)} where ${sql(`${record}_id`)} <= ${sql.unsafe(String(id))}`);
