/** Values that a session can have several of, beside its attempts and files. Each is its own kind of record. */
export type FactField =
  | 'client_version'
  | 'client_hassh'
  | 'key_fingerprint'
  | 'command_line'
  | 'download_url'
  | 'command_url'
  | 'forwarding_target'
  | 'planted_key'
  | 'command_pattern'
  | 'forwarding_port'
  | 'fetched_url';

/** Like facts, but with so few combinations that sessions share theirs. No attacker writes these values. */
export const TRAIT_FIELDS = ['tag', 'technique', 'event_type'] as const;
export type TraitField = (typeof TRAIT_FIELDS)[number];

/** The kind of record that a field describes. */
export type RecordKind = 'session' | 'attempt' | 'malware' | FactField | TraitField;

export type FieldType = 'integer' | 'decimal' | 'time' | 'address' | 'network' | 'text';

export interface Field {
  readonly record: RecordKind;
  readonly type: FieldType;
  /** The largest value of an integer. */
  readonly max?: number;
  /** The only values that the field can hold. */
  readonly choices?: readonly string[];
  /** How stored values are spelled, where requests may ignore letter case. */
  readonly spelling?: 'lower' | 'country';
  /** Feeds and profiles ask for it, but no request can name it. */
  readonly isInternal?: true;
}

const ID = { type: 'integer', max: Number.MAX_SAFE_INTEGER } as const;
const COUNT = { type: 'integer', max: 2_147_483_647 } as const;
const PORT = { type: 'integer', max: 65_535 } as const;
const ASN = { type: 'integer', max: 4_294_967_295 } as const;
const COUNTRY = { type: 'text', spelling: 'country' } as const;
const LOWER_CASE = { type: 'text', spelling: 'lower' } as const;

const TABLE = {
  session_id: { record: 'session', ...ID },
  session: { record: 'session', type: 'text' },
  commands: { record: 'session', type: 'text' },
  dst_ip: { record: 'session', type: 'address' },
  dst_port: { record: 'session', ...PORT },
  dst_asn: { record: 'session', ...ASN },
  dst_country: { record: 'session', ...COUNTRY },
  duration: { record: 'session', type: 'decimal' },
  protocol: { record: 'session', ...LOWER_CASE },
  sensor: { record: 'session', type: 'text' },
  src_ip: { record: 'session', type: 'address' },
  src_port: { record: 'session', ...PORT },
  src_asn: { record: 'session', ...ASN },
  src_country: { record: 'session', ...COUNTRY },
  timestamp: { record: 'session', type: 'time' },
  traffic_type: { record: 'session', ...LOWER_CASE, choices: ['attack', 'scan'] },
  attempt_id: { record: 'attempt', ...ID },
  attempt_session: { record: 'attempt', type: 'text' },
  attempt_login: { record: 'attempt', ...LOWER_CASE, choices: ['true', 'false'] },
  attempt_credentials: { record: 'attempt', type: 'text' },
  attempt_username: { record: 'attempt', type: 'text' },
  attempt_password: { record: 'attempt', type: 'text' },
  malware_id: { record: 'malware', ...ID },
  malware_session: { record: 'malware', type: 'text' },
  malware_hash: { record: 'malware', ...LOWER_CASE },
  malware_site: { record: 'malware', type: 'text' },
  malware_type: { record: 'malware', ...LOWER_CASE },
  client_version: { record: 'client_version', type: 'text' },
  client_hassh: { record: 'client_hassh', type: 'text' },
  key_fingerprint: { record: 'key_fingerprint', type: 'text' },
  command_line: { record: 'command_line', type: 'text' },
  download_url: { record: 'download_url', type: 'text' },
  command_url: { record: 'command_url', type: 'text' },
  forwarding_target: { record: 'forwarding_target', type: 'text' },
  src_network: { record: 'session', type: 'network' },
  script_id: { record: 'session', type: 'text' },
  attempt_method: { record: 'attempt', ...LOWER_CASE, choices: ['password', 'publickey', 'none'] },
  honeypot: { record: 'session', ...LOWER_CASE },
  tag: { record: 'tag', type: 'text' },
  technique: { record: 'technique', type: 'text' },
  session_stage: {
    record: 'session',
    ...LOWER_CASE,
    choices: ['scan', 'refused', 'logged-in', 'commands', 'delivery'],
  },
  planted_key: { record: 'planted_key', type: 'text' },
  malware_filename: { record: 'malware', type: 'text' },
  event_type: { record: 'event_type', type: 'text' },
  command_pattern: { record: 'command_pattern', type: 'text' },
  forwarding_port: { record: 'forwarding_port', ...PORT },
  attempt_count: { record: 'session', ...COUNT },
  command_count: { record: 'session', ...COUNT },
  malware_count: { record: 'session', ...COUNT },
  /** A URL that was given to wget, curl, tftp or ftpget. */
  fetched_url: { record: 'fetched_url', type: 'text', isInternal: true },
  /** The whole URL of a download; empty for other files. */
  malware_url: { record: 'malware', type: 'text', isInternal: true },
  /** False for what a shell redirect wrote. What came over standard input was delivered. */
  malware_delivered: { record: 'malware', type: 'text', choices: ['true', 'false'], isInternal: true },
} as const satisfies Record<string, Field>;

export type FieldName = keyof typeof TABLE;

/** Every field that can be filtered on. New ones go last: this is the order of the contract's parameters. */
export const FIELDS: Readonly<Record<FieldName, Field>> = TABLE;

/** The fields that a request can name. */
export const FIELD_NAMES = (Object.keys(TABLE) as FieldName[]).filter((name) => !FIELDS[name].isInternal);

export const isFieldName = (name: string): name is FieldName => (FIELD_NAMES as string[]).includes(name);

export const isTrait = (name: string): name is TraitField => (TRAIT_FIELDS as readonly string[]).includes(name);

/** The name of a field's simple filter. */
export const parameterOf = (field: FieldName): string => field.replaceAll('_', '-');
