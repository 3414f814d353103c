// How the rows that PostgreSQL gives become the records that the API serves.
import {
  mapBatches,
  SESSION_COUNTS,
  type Attempt,
  type Batches,
  type Include,
  type IncludedField,
  type Malware,
  type RecordList,
  type Records,
  type Session,
  type Value,
} from '../../domain/records.js';
import { httpTime, isoTime } from '../../domain/time.js';
import { valueOfKey } from './long-texts.js';

/** Which kind of record is listed, and which optional fields it gets. */
export interface Shape {
  list: RecordList;
  include: readonly Include[];
}

export type AnyRecord = Records[RecordList];

type AttemptValues = [
  id: number,
  login: Attempt['attempt_login'],
  username: string,
  password: string | null,
  time?: number,
  method?: string,
];
type FileValues = [
  id: number,
  hash: string,
  site: string,
  type: string,
  time?: number,
  url?: string,
  filename?: string,
  kind?: string,
  architecture?: string,
  size?: number | null,
];

/** A session, as PostgreSQL gives it. Each long text is still its hashed key. */
export interface RecordRow extends Omit<Session, 'timestamp'> {
  change: number;
  started_at: number;
  commands_text: string | null;
  /** The row lacks its lists, which were too long for its statement, and must be loaded again. */
  is_deferred: boolean;
  included?: Batches<Value>[];
  attempts?: Batches<AttemptValues> | null;
  malware?: Batches<FileValues> | null;
  /** In a list of attempts or files, the listed record itself. */
  own?: AttemptValues | FileValues;
}

function toSession(row: RecordRow, include: readonly Include[], fields: IncludedField[]): Session {
  const session: Session = {
    session_id: row.session_id,
    session: row.session,
    commands: valueOfKey(row.commands, row.commands_text),
    dst_asn: row.dst_asn,
    dst_country: row.dst_country,
    dst_ip: row.dst_ip,
    dst_port: row.dst_port,
    duration: row.duration,
    protocol: valueOfKey(row.protocol),
    sensor: valueOfKey(row.sensor),
    src_asn: row.src_asn,
    src_country: row.src_country,
    src_ip: row.src_ip,
    src_port: row.src_port,
    timestamp: httpTime(row.started_at),
    traffic_type: row.traffic_type,
  };
  if (include.length === 0) return session;
  fields.forEach((field, place) =>
    Object.assign(session, {
      [field]: mapBatches(row.included![place]!, (key) => (typeof key === 'string' ? valueOfKey(key) : key)),
    }),
  );
  for (const name of SESSION_COUNTS) if (include.includes(name)) session[name] = row[name];
  return session;
}

function toAttempt(
  [id, login, usernameKey, passwordKey, time, method]: AttemptValues,
  session: string,
  include: readonly Include[],
): Attempt {
  const [username, password] = [valueOfKey(usernameKey), valueOfKey(passwordKey ?? '')];
  const attempt: Attempt = {
    attempt_id: id,
    attempt_session: session,
    attempt_login: login,
    attempt_username: username,
    attempt_password: password,
    attempt_credentials: `${username}||${password}`,
  };
  if (include.includes('attempt_time')) attempt.attempt_time = isoTime(time!);
  if (include.includes('attempt_method')) attempt.attempt_method = method;
  return attempt;
}

function toFile(
  [id, hash, site, type, time, url, filename, kind, architecture, size]: FileValues,
  session: string,
  include: readonly Include[],
): Malware {
  const file: Malware = {
    malware_id: id,
    malware_session: session,
    malware_hash: hash,
    malware_site: valueOfKey(site),
    malware_type: type,
  };
  if (include.includes('malware_url')) file.malware_url = valueOfKey(url!);
  if (include.includes('malware_filename')) file.malware_filename = valueOfKey(filename!);
  if (include.includes('malware_time')) file.malware_time = isoTime(time!);
  if (include.includes('malware_kind')) file.malware_kind = kind;
  if (include.includes('malware_architecture')) file.malware_architecture = architecture;
  if (include.includes('malware_size')) file.malware_size = size ?? undefined;
  return file;
}

export function toRecord({ list, include }: Shape, fields: IncludedField[], row: RecordRow): AnyRecord {
  const sessions = toSession(row, include, fields);
  if (list === 'attempts')
    return Object.assign(toAttempt(row.own as AttemptValues, row.session, include), { sessions });
  if (list === 'malware') return Object.assign(toFile(row.own as FileValues, row.session, include), { sessions });
  const session = sessions as Records['sessions'];
  session.attempts = mapBatches(row.attempts ?? [], (values) => toAttempt(values, row.session, include));
  session.malware = mapBatches(row.malware ?? [], (values) => toFile(values, row.session, include));
  return session;
}
