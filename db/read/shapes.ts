// The columns that records are read with, and how rows of them become what the API serves.
import { isDimensionField } from '../../domain/query/dimensions.js';
import { FIELDS, type RecordKind } from '../../domain/query/fields.js';
import type { Attempt, Include, IncludedField, Malware, RecordList, Records, Session } from '../../domain/records.js';
import { httpTime } from '../../domain/time.js';
import { textOfKey } from '../schema/texts.js';
import { sql, type Fragment } from '../sql.js';
import { columnOf, sessionIdOf, tableOf, valueOf, withSessions } from './columns.js';

export const OWNERS = { sessions: 'session', attempts: 'attempt', malware: 'malware' } as const satisfies Record<
  RecordList,
  RecordKind
>;

export const idOf = (list: RecordList): Fragment => columnOf(`${OWNERS[list]}_id`);

type AttemptValues = [id: number, login: Attempt['attempt_login'], username: string, password: string];
type FileValues = [id: number, hash: string, site: string, type: string, url?: string, filename?: string];

export interface RecordRow extends Omit<Session, 'timestamp' | 'commands'> {
  started_at: number;
  commands_key: string;
  /** A long text, in one of the rows that have it. */
  commands: string | null;
  /** The values of the included fields. Null where another row of the session has them. */
  included?: string[][] | null;
  attempts?: AttemptValues[] | null;
  malware?: FileValues[] | null;
  own?: AttemptValues | FileValues;
}

/** Rendered once: these have no parameters, and every request needs them. */
const rendered = (fragment: Fragment): Fragment => sql.unsafe(fragment.text);

const SESSION =
  rendered(sql`s.id::float8 as session_id, s.session, s.dst_asn::float8, s.dst_country, s.dst_ip, s.dst_port,
  s.duration, ${valueOf('protocol')} as protocol, ${valueOf('sensor')} as sensor, s.src_asn::float8, s.src_country,
  s.src_ip, s.src_port, s.started_at::float8, s.traffic_type`);
const COMMANDS = rendered(valueOf('commands'));
const ATTEMPT = rendered(
  sql`json_build_array(a.id, a.attempt_login, ${valueOf('attempt_username')}, coalesce(${valueOf('attempt_password')}, ''))`,
);
const FILE = rendered(sql`json_build_array(m.id, m.malware_hash, ${valueOf('malware_site')}, m.malware_type)`);
const NAMED_FILE = rendered(
  sql`json_build_array(m.id, m.malware_hash, ${valueOf('malware_site')}, m.malware_type, ${textOfKey(sql`m.malware_url`)}, ${valueOf('malware_filename')})`,
);

/** A key field that a session shows anyway is not included again. */
const includedFields = (include: readonly Include[]): IncludedField[] =>
  [...new Set(include)].filter(
    (name): name is IncludedField =>
      isDimensionField(name) && (FIELDS[name].record !== 'session' || name === 'src_network' || name === 'script_id'),
  );

function valuesOf(field: IncludedField): Fragment {
  if (field === 'script_id') return sql`array_remove(array[s.script_id], '')`;
  if (field === 'src_network') return sql`array[s.src_network]`;
  const { record } = FIELDS[field];
  return sql`array(select distinct ${valueOf(field)} from ${tableOf(record)} where ${sessionIdOf(record)} = s.id order by 1)`;
}

function selectList(list: RecordList, include: readonly Include[]): Fragment {
  const file = include.includes('malware_url') || include.includes('malware_filename') ? NAMED_FILE : FILE;
  // Megabytes of commands must not be read once for each of a session's files, or for each run of one script.
  const once = (value: Fragment): Fragment =>
    list === 'sessions' ? value : sql`case when row_number() over (partition by s.id) = 1 then ${value} end`;
  const fields = includedFields(include);
  return sql`,`.join([
    SESSION,
    sql`s.commands as commands_key,
      case when ascii(s.commands) = 1 and row_number() over (partition by s.commands) = 1 then ${COMMANDS} end as commands`,
    fields.length > 0 && sql`${once(sql`json_build_array(${sql`,`.join(fields.map(valuesOf))})`)} as included`,
    list === 'sessions'
      ? sql`case when s.attempt_count > 0 then (
            select json_agg(${ATTEMPT} order by a.position) from attempts a where a.session_id = s.id) end as attempts,
          case when s.malware_count > 0 then (
            select json_agg(${file} order by m.position) from malware m where m.session_id = s.id) end as malware`
      : sql`${list === 'attempts' ? ATTEMPT : file} as own`,
  ]);
}

const PLAIN_COLUMNS = {
  sessions: rendered(selectList('sessions', [])),
  attempts: rendered(selectList('attempts', [])),
  malware: rendered(selectList('malware', [])),
};

/** The select list for records of `withSessions(OWNERS[list])`. */
export const recordColumns = (list: RecordList, include: readonly Include[]): Fragment =>
  include.length === 0 ? PLAIN_COLUMNS[list] : selectList(list, include);

/** The records with these ids, in this order. Finding ids first keeps skipped rows narrow. */
export function recordsById(
  list: RecordList,
  include: readonly Include[],
  ids: Fragment,
  more: Fragment = sql``,
): Fragment {
  return sql`select ${recordColumns(list, include)} ${more} from ${withSessions(OWNERS[list])}
    join unnest(${ids}) with ordinality as wanted (id, place) on wanted.id = ${idOf(list)} order by wanted.place`;
}

function toSession(row: RecordRow, fields: IncludedField[], longTexts: Map<string, string>): Session {
  const session: Session = {
    session_id: row.session_id,
    session: row.session,
    commands: longTexts.get(row.commands_key) ?? row.commands_key,
    dst_asn: row.dst_asn,
    dst_country: row.dst_country,
    dst_ip: row.dst_ip,
    dst_port: row.dst_port,
    duration: row.duration,
    protocol: row.protocol,
    sensor: row.sensor,
    src_asn: row.src_asn,
    src_country: row.src_country,
    src_ip: row.src_ip,
    src_port: row.src_port,
    timestamp: httpTime(row.started_at),
    traffic_type: row.traffic_type,
  };
  fields.forEach((field, place) => Object.assign(session, { [field]: row.included![place] }));
  return session;
}

const toAttempt = ([id, login, username, password]: AttemptValues, session: string): Attempt => ({
  attempt_id: id,
  attempt_session: session,
  attempt_login: login,
  attempt_username: username,
  attempt_password: password,
  attempt_credentials: `${username}||${password}`,
});

function toFile(
  [id, hash, site, type, url, filename]: FileValues,
  session: string,
  include: readonly Include[],
): Malware {
  const file: Malware = {
    malware_id: id,
    malware_session: session,
    malware_hash: hash,
    malware_site: site,
    malware_type: type,
  };
  if (include.includes('malware_url')) file.malware_url = url;
  if (include.includes('malware_filename')) file.malware_filename = filename;
  return file;
}

export function toRecords<List extends RecordList>(
  list: List,
  rows: RecordRow[],
  include: readonly Include[],
): Records[List][] {
  const fields = includedFields(include);
  const longTexts = new Map<string, string>();
  for (const { commands_key, commands } of rows) if (commands !== null) longTexts.set(commands_key, commands);
  if (list === 'sessions') {
    return rows.map((row) => {
      const session = toSession(row, fields, longTexts) as Records['sessions'];
      session.attempts = row.attempts?.map((values) => toAttempt(values, row.session)) ?? [];
      session.malware = row.malware?.map((values) => toFile(values, row.session, include)) ?? [];
      return session as Records[List];
    });
  }
  const sessions = new Map<number, Session>();
  for (const row of rows) if (row.included !== null) sessions.set(row.session_id, toSession(row, fields, longTexts));
  return rows.map(({ own, session, session_id }) => {
    const record =
      list === 'attempts' ? toAttempt(own as AttemptValues, session) : toFile(own as FileValues, session, include);
    return Object.assign(record, { sessions: sessions.get(session_id)! }) as Records[List];
  });
}
