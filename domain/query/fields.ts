// The one description of every field. The contract, the stored counts, the column store, the rules of tags and the
// explorer all derive their lists from this table.

export type FieldType = 'integer' | 'decimal' | 'time' | 'address' | 'network' | 'text';

/** The names of the background work that changes stored sessions' fields. */
export type FieldWork = 'upgrade' | 'tags';

interface FieldRow {
  /**
   * What has the field. A session can have several values of a fact or a trait. Sessions share their sets of
   * both. Facts come from what visitors send, while traits have few combinations and no attacker writes their values.
   */
  readonly of: 'session' | 'attempt' | 'malware' | 'fact' | 'trait';
  /** `text` unless given. */
  readonly type?: FieldType;
  /** The largest value of an integer. */
  readonly max?: number;
  /** The only values that the field can hold. */
  readonly choices?: readonly string[];
  /** How stored values are spelled, for a field whose letter case requests may ignore. */
  readonly spelling?: 'lower' | 'country';
  /** Gives the field stored counts, under this number. The number is stored, so it never changes and is never reused. */
  readonly code?: number;
  /** Makes the field a dimension. `origin-ips/ip` gives the routes `/origin-ips` and `/origin-ips/{ip}`. */
  readonly route?: `${string}/${string}`;
  /** Shows the field in the explorer, under this name. */
  readonly label?: string;
  /** The heading of its list in the explorer: the label with an "s", unless given. */
  readonly plural?: string;
  /** Visitors write or choose the values, so the explorer sets them in a fixed-width face. */
  readonly isRaw?: true;
  /** The values are read from commands, which can hold millions, so a session keeps only so many: see session/caps.ts. */
  readonly isCapped?: true;
  /** While this work is unfinished, some stored sessions lack the right value, so questions about the field get a 503. */
  readonly waitsFor?: readonly FieldWork[];
  /** Feeds and profiles ask for the field, but no request can name it. */
  readonly isInternal?: true;
}

const ID = { type: 'integer', max: Number.MAX_SAFE_INTEGER } as const;
const COUNT = { type: 'integer', max: 2_147_483_647 } as const;
const PORT = { type: 'integer', max: 65_535 } as const;
const ASN = { type: 'integer', max: 4_294_967_295 } as const;
const UPGRADED = { waitsFor: ['upgrade'] } as const;
const TAGGED = { waitsFor: ['upgrade', 'tags'] } as const;
const STAGES = ['scan', 'refused', 'logged-in', 'commands', 'delivery'] as const;
const METHODS = ['password', 'publickey', 'none'] as const;

// New fields go last, because this is the order of the contract's parameters, which generated clients depend on.
// prettier-ignore
const TABLE = {
  session_id:          { of: 'session', ...ID },
  session:             { of: 'session' },
  commands:            { of: 'session', code: 5, route: 'commands/command', label: 'Commands', plural: 'Commands', isRaw: true },
  dst_ip:              { of: 'session', code: 17, route: 'target-ips/ip', label: 'Target', isRaw: true, type: 'address' },
  dst_port:            { of: 'session', code: 18, route: 'target-ports/port', label: 'Port', ...PORT },
  dst_asn:             { of: 'session', code: 15, route: 'target-asns/asn', ...ASN },
  dst_country:         { of: 'session', code: 16, route: 'target-countries/country', spelling: 'country' },
  duration:            { of: 'session', type: 'decimal' },
  protocol:            { of: 'session', code: 13, route: 'protocols/protocol', label: 'Protocol', spelling: 'lower' },
  sensor:              { of: 'session', code: 14, route: 'sensors/sensor', label: 'Sensor' },
  src_ip:              { of: 'session', code: 11, route: 'origin-ips/ip', label: 'Address', plural: 'Addresses', isRaw: true, type: 'address' },
  src_port:            { of: 'session', code: 12, route: 'origin-ports/port', ...PORT },
  src_asn:             { of: 'session', code: 9, route: 'origin-asns/asn', label: 'ASN', ...ASN },
  src_country:         { of: 'session', code: 10, route: 'origin-countries/country', label: 'Country', plural: 'Countries', spelling: 'country' },
  timestamp:           { of: 'session', type: 'time' },
  traffic_type:        { of: 'session', code: 19, route: 'traffic-types/type', label: 'Type', spelling: 'lower', choices: ['attack', 'scan'] },
  attempt_id:          { of: 'attempt', ...ID },
  attempt_session:     { of: 'attempt' },
  attempt_login:       { of: 'attempt', code: 2, route: 'attempt-logins/login', label: 'Logged in', plural: 'Logins', spelling: 'lower', choices: ['true', 'false'] },
  attempt_credentials: { of: 'attempt', code: 1, route: 'attempt-credentials/credentials', label: 'Pair', isRaw: true, ...UPGRADED },
  attempt_username:    { of: 'attempt', code: 4, route: 'attempt-usernames/username', label: 'Username', isRaw: true },
  attempt_password:    { of: 'attempt', code: 3, route: 'attempt-passwords/password', label: 'Password', isRaw: true, ...UPGRADED },
  malware_id:          { of: 'malware', ...ID },
  malware_session:     { of: 'malware' },
  malware_hash:        { of: 'malware', code: 6, route: 'malware-hashes/hash', label: 'Malware', plural: 'Malware', isRaw: true, spelling: 'lower' },
  malware_site:        { of: 'malware', code: 7, route: 'malware-sites/site' },
  malware_type:        { of: 'malware', code: 8, route: 'malware-types/type', label: 'Delivered by', plural: 'Delivered by', spelling: 'lower' },
  client_version:      { of: 'fact', code: 20, route: 'client-versions/version', label: 'Client', isRaw: true },
  client_hassh:        { of: 'fact', code: 21, route: 'client-hasshes/hassh', label: 'HASSH', plural: 'HASSH', isRaw: true },
  key_fingerprint:     { of: 'fact', code: 22, route: 'public-keys/fingerprint', label: 'Offered key', isRaw: true },
  command_line:        { of: 'fact', code: 23, route: 'command-lines/line', label: 'Command line', isRaw: true },
  download_url:        { of: 'fact', code: 24, route: 'download-urls/url', label: 'Download URL', isRaw: true },
  command_url:         { of: 'fact', code: 25, route: 'command-urls/url', label: 'Typed URL', isRaw: true, isCapped: true, ...UPGRADED },
  forwarding_target:   { of: 'fact', code: 26, route: 'forwarding-targets/target', label: 'Forwarding to', plural: 'Forwarding', isRaw: true },
  src_network:         { of: 'session', code: 27, route: 'origin-networks/network', label: 'Network', isRaw: true, type: 'network' },
  script_id:           { of: 'session', code: 28, route: 'scripts/script', label: 'Script', isRaw: true, ...UPGRADED },
  attempt_method:      { of: 'attempt', code: 29, route: 'attempt-methods/method', label: 'Login method', spelling: 'lower', choices: METHODS, ...UPGRADED },
  honeypot:            { of: 'session', code: 30, route: 'honeypots/honeypot', label: 'Honeypot', spelling: 'lower', ...UPGRADED },
  tag:                 { of: 'trait', code: 31, route: 'tags/tag', label: 'Tag', ...TAGGED },
  technique:           { of: 'trait', code: 32, route: 'techniques/technique', label: 'Technique', ...TAGGED },
  session_stage:       { of: 'session', code: 33, route: 'session-stages/stage', label: 'Stage', spelling: 'lower', choices: STAGES, ...UPGRADED },
  planted_key:         { of: 'fact', code: 34, route: 'planted-keys/key', label: 'Planted key', isRaw: true, isCapped: true, ...UPGRADED },
  malware_filename:    { of: 'malware', code: 35, route: 'malware-filenames/filename', label: 'File name', isRaw: true, ...UPGRADED },
  event_type:          { of: 'trait', code: 36, route: 'event-types/type', label: 'Event', isRaw: true, ...UPGRADED },
  command_pattern:     { of: 'fact', code: 37, route: 'command-patterns/pattern', label: 'Command pattern', isRaw: true, isCapped: true, ...UPGRADED },
  forwarding_port:     { of: 'fact', code: 38, route: 'forwarding-ports/port', label: 'Forwarding port', ...PORT, ...UPGRADED },
  attempt_count:       { of: 'session', ...COUNT },
  command_count:       { of: 'session', ...COUNT, ...UPGRADED },
  malware_count:       { of: 'session', ...COUNT },
  malware_kind:        { of: 'malware', code: 42, route: 'malware-kinds/kind', label: 'File kind', spelling: 'lower', ...UPGRADED },
  malware_architecture: { of: 'malware', code: 43, route: 'malware-architectures/architecture', label: 'Processor', spelling: 'lower', ...UPGRADED },
  /** A URL that the honeypot fetched, or that a command or a sample's script gave to wget, curl, tftp or ftpget. */
  fetched_url:         { of: 'fact', code: 39, isInternal: true, ...UPGRADED },
  /** The whole URL of a download; empty for other files. */
  malware_url:         { of: 'malware', code: 40, isInternal: true },
  /** False for what a shell redirect wrote. What came over standard input was delivered. */
  malware_delivered:   { of: 'malware', code: 41, isInternal: true, choices: ['true', 'false'], ...UPGRADED },
  /** The hash of the file without scp's framing. It is empty where the file's sample shows that it was cut off. */
  malware_content:     { of: 'malware', code: 44, isInternal: true, ...UPGRADED },
} as const satisfies Record<string, FieldRow>;

export type FieldName = keyof typeof TABLE;

/** The fields whose rows have these properties. */
export type FieldWith<Properties> = {
  [Name in FieldName]: (typeof TABLE)[Name] extends Properties ? Name : never;
}[FieldName];

export type FactField = FieldWith<{ of: 'fact' }>;
export type TraitField = FieldWith<{ of: 'trait' }>;
export type RouteOf<Name extends FieldName> = (typeof TABLE)[Name] extends { route: infer Route } ? Route : never;

/** The kind of record that a field describes. Each fact and each trait is a kind of its own. */
export type RecordKind = 'session' | 'attempt' | 'malware' | FactField | TraitField;

/** A row, with what it leaves unsaid filled in. */
export interface Field extends FieldRow {
  readonly record: RecordKind;
  readonly type: FieldType;
}

export const FIELDS = Object.fromEntries(
  Object.entries<FieldRow>(TABLE).map(([name, row]) => {
    const record = row.of === 'fact' || row.of === 'trait' ? name : row.of;
    return [name, { type: 'text', plural: row.label && `${row.label}s`, ...row, record }];
  }),
) as Readonly<Record<FieldName, Field>>;

/** The names of the fields that pass a test, in the table's order. */
export const fieldsWhere = <Name extends FieldName>(passes: (field: Field) => unknown): Name[] =>
  (Object.keys(TABLE) as Name[]).filter((name) => passes(FIELDS[name]));

/** The fields that a request can name. */
export const FIELD_NAMES: readonly FieldName[] = fieldsWhere((field) => !field.isInternal);
export const TRAIT_FIELDS: readonly TraitField[] = fieldsWhere((field) => field.of === 'trait');

export const isFieldName = (name: string): name is FieldName => (FIELD_NAMES as string[]).includes(name);

export const isTrait = (name: string): name is TraitField => (TRAIT_FIELDS as string[]).includes(name);

/** Whether a session has its records of this kind through a set: that of its facts, or that of its traits. */
export const isInSet = (kind: RecordKind): kind is FactField | TraitField =>
  kind !== 'session' && kind !== 'attempt' && kind !== 'malware';

/** The name of a field's simple filter. */
export const parameterOf = (field: FieldName): string => field.replaceAll('_', '-');
