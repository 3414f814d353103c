/** Where two copies of an event conflict, the one whose format comes first here is right. */
export const EVENT_FORMATS = ['json', 'csv', 'text'] as const;
export type EventFormat = (typeof EVENT_FORMATS)[number];

/**
 * The unit of a logged time, in microseconds: a microsecond, a millisecond or a second. The last two were cut or
 * rounded.
 */
export type TimePrecision = 1 | 1000 | 1_000_000;

/** The sensor of an event whose log names none. */
export const UNKNOWN_SENSOR = 'unknown';

/** One event, as read from a log. All its text is clean (see `cleanText`), at any depth and in keys too. */
export interface CowrieEvent {
  /** As logged, or `UNKNOWN_SENSOR`. */
  sensor: string;
  session: string;
  /** Microseconds since 1970, UTC. */
  time: number;
  precision: TimePrecision;
  /** The honeypot, a dot and the kind: `cowrie.login.failed`. */
  eventid: string;
  /**
   * The event's own fields: all but the four above, `message`, `uuid`, `time`, `isError` and what log shippers add.
   * `system` is cut down to the protocol that it tells, `ssh` or `telnet`, and left out where it tells none.
   */
  fields: Record<string, unknown>;
  format: EventFormat;
  /** The file that it was read from. Each file's events pair one to one with those that are known. */
  file?: string;
  /**
   * How many earlier events of the same file agree with this one in session, time, kind and `IDENTIFYING_FIELDS`.
   * They are separate events, which a coarse time made look alike. Always 0 where the time has microseconds,
   * except among the attempts of one record.
   */
  occurrence: number;
  /** What a shipper recorded of an event with a coarse time. It tells a line that was shipped twice from two lines. */
  shipping?: { time: string; id: string };
  /** The minutes by which its `timestamp` is ahead of its other record of the time, where that is a zone's offset. */
  zoneShift?: number;
}

/** Two events of one session, time and kind are one where they agree in those of these fields that both have. */
export const IDENTIFYING_FIELDS = ['username', 'password', 'fingerprint', 'input', 'shasum', 'url', 'data', 'name'];

/** An event as its session keeps it. */
export interface StoredEvent extends Pick<CowrieEvent, 'time' | 'precision' | 'eventid' | 'fields' | 'format'> {
  /** The store's version that added it. */
  version: number;
  /** The id of the attempt or file that it is. */
  recordId: number | undefined;
}

const LONGEST_FILE_NAME = 255;
const MAX_REMEMBERED_KINDS = 1000;
/** Logs have few kinds and many events, and a remembered string compares faster than a fresh slice. */
const kinds = new Map<string, string>();

const eventids = new Map<string, string>();

/** One string for all events of a type. They then take less memory, and are quicker to look up and to compare. */
export function sharedEventid(eventid: string): string {
  const shared = eventids.get(eventid);
  if (shared === undefined && eventids.size < MAX_REMEMBERED_KINDS) eventids.set(eventid, eventid);
  return shared ?? eventid;
}

/** An eventid without its honeypot: `login.failed` for `cowrie.login.failed`. */
export function kindOf(eventid: string): string {
  let kind = kinds.get(eventid);
  if (kind !== undefined) return kind;
  kind = eventid.slice(eventid.indexOf('.') + 1);
  if (kinds.size < MAX_REMEMBERED_KINDS) kinds.set(eventid, kind);
  return kind;
}

export const honeypotOf = (eventid: string): string => eventid.slice(0, eventid.indexOf('.'));

export const isConnect = (event: { eventid: string }): boolean => kindOf(event.eventid) === 'session.connect';

/** The addresses in such an event are the attacker's choice, not those of the connection. */
export function hasChosenAddresses(eventid: string): boolean {
  const kind = kindOf(eventid);
  return kind.startsWith('direct-tcpip.') || kind === 'reversedns.forward';
}

/** A proxy event has the addresses of the operator's machines behind the honeypot. */
export const isProxyEvent = (eventid: string): boolean => kindOf(eventid).startsWith('proxy.');

/** Whether an event becomes a row of `attempts` or of `malware`. */
export function recordKindOf({
  eventid,
  fields,
}: Pick<CowrieEvent, 'eventid' | 'fields'>): 'attempt' | 'malware' | undefined {
  const kind = kindOf(eventid);
  if (kind === 'login.failed' || kind === 'login.success') return 'attempt';
  if (kind !== 'session.file_download' && kind !== 'session.file_upload') return undefined;
  return typeof fields.shasum === 'string' && /^[0-9a-f]{64}$/i.test(fields.shasum) ? 'malware' : undefined;
}

/** The file name of the terminal recording that an event names, if it names one. */
export function recordingNameOf({
  eventid,
  fields: { ttylog },
}: Pick<CowrieEvent, 'eventid' | 'fields'>): string | undefined {
  if (typeof ttylog !== 'string' || kindOf(eventid) !== 'log.closed') return undefined;
  const name = ttylog.slice(Math.max(ttylog.lastIndexOf('/'), ttylog.lastIndexOf('\\')) + 1);
  return name !== '' && name.length <= LONGEST_FILE_NAME ? name : undefined;
}

/**
 * The last form is Kibana's heading for a column, as in `Type (type)`. Stores from before migration 003 may hold such
 * fields.
 */
const SHIPPERS_PATTERN = /^(?:@|t-pot_|geoip)| \([\w.@-]+\)$/;
const SHIPPERS_NAMES = new Set(
  `ip_rep path tags src_host host agent ecs event log source headers geo beat prospector cloud container kubernetes
   data_stream elastic_agent _id _index _score _type _ignored _raw _time sourcetype splunk_server full_log
   _source short_message full_message MESSAGE RawData`.split(/\s+/),
);

/** Log shippers add fields of these names, also flattened as `agent.name`. They describe the operator's machines. */
export const isShippersName = (name: string): boolean =>
  SHIPPERS_PATTERN.test(name) || SHIPPERS_NAMES.has(name.split('.', 1)[0]!) || name === 'input.type';

/** Cowrie has, or may have, fields of these names, so only the value tells that a shipper wrote them. */
export function isShippersValue(name: string, value: unknown): boolean {
  if (name === 'type') return typeof value === 'string' && /cowrie/i.test(value);
  if (typeof value !== 'object' || Array.isArray(value)) return false;
  return name === 'input' || (['data', 'result', 'honeypot'].includes(name) && value !== null && 'eventid' in value);
}

/** The fields that the honeypot itself wrote; the same object where there are no others. */
export function withoutShippersFields(fields: Record<string, unknown>): Record<string, unknown> {
  const isOwn = (name: string): boolean => !isShippersName(name) && !isShippersValue(name, fields[name]);
  if (Object.keys(fields).every(isOwn)) return fields;
  return Object.fromEntries(Object.entries(fields).filter(([name]) => isOwn(name)));
}

/** Stores from before migration 003 may hold T-Pot's port under Kibana's heading for it, written as in `2,222`. */
export function destinationPortOf(fields: CowrieEvent['fields']): unknown {
  const labelled = fields['DestPort (dest_port)'];
  return fields.dst_port ?? (typeof labelled === 'string' ? labelled.replace(',', '') : undefined);
}

/** A field as text. Log shippers turn a password such as 123456 into a number. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  const json = JSON.stringify(value ?? null);
  return json === 'null' ? '' : json;
}
