/** Values that a session can have several of, beside its attempts and files. Each is its own kind of record. */
export type FactField =
  | 'client_version'
  | 'client_hassh'
  | 'key_fingerprint'
  | 'command_line'
  | 'download_url'
  | 'command_url'
  | 'forwarding_target';

/** The kind of record that a field describes. */
export type Owner = 'session' | 'attempt' | 'malware' | FactField;

export type FieldType = 'integer' | 'decimal' | 'time' | 'address' | 'network' | 'text';

export interface Field {
  readonly owner: Owner;
  readonly type: FieldType;
  /** The largest value of an integer. */
  readonly max?: number;
  /** The only values that the field can hold. */
  readonly choices?: readonly string[];
  /** How stored values are spelled, where requests may ignore letter case. */
  readonly spelling?: 'lower' | 'country';
}

const ID = { type: 'integer', max: Number.MAX_SAFE_INTEGER } as const;
const PORT = { type: 'integer', max: 65_535 } as const;
const ASN = { type: 'integer', max: 4_294_967_295 } as const;
const COUNTRY = { type: 'text', spelling: 'country' } as const;
const LOWER_CASE = { type: 'text', spelling: 'lower' } as const;

const TABLE = {
  session_id: { owner: 'session', ...ID },
  session: { owner: 'session', type: 'text' },
  commands: { owner: 'session', type: 'text' },
  dst_ip: { owner: 'session', type: 'address' },
  dst_port: { owner: 'session', ...PORT },
  dst_asn: { owner: 'session', ...ASN },
  dst_country: { owner: 'session', ...COUNTRY },
  duration: { owner: 'session', type: 'decimal' },
  protocol: { owner: 'session', ...LOWER_CASE },
  sensor: { owner: 'session', type: 'text' },
  src_ip: { owner: 'session', type: 'address' },
  src_port: { owner: 'session', ...PORT },
  src_asn: { owner: 'session', ...ASN },
  src_country: { owner: 'session', ...COUNTRY },
  timestamp: { owner: 'session', type: 'time' },
  traffic_type: { owner: 'session', ...LOWER_CASE, choices: ['attack', 'scan'] },
  attempt_id: { owner: 'attempt', ...ID },
  attempt_session: { owner: 'attempt', type: 'text' },
  attempt_login: { owner: 'attempt', ...LOWER_CASE, choices: ['true', 'false'] },
  attempt_credentials: { owner: 'attempt', type: 'text' },
  attempt_username: { owner: 'attempt', type: 'text' },
  attempt_password: { owner: 'attempt', type: 'text' },
  malware_id: { owner: 'malware', ...ID },
  malware_session: { owner: 'malware', type: 'text' },
  malware_hash: { owner: 'malware', ...LOWER_CASE },
  malware_site: { owner: 'malware', type: 'text' },
  malware_type: { owner: 'malware', ...LOWER_CASE },
  client_version: { owner: 'client_version', type: 'text' },
  client_hassh: { owner: 'client_hassh', type: 'text' },
  key_fingerprint: { owner: 'key_fingerprint', type: 'text' },
  command_line: { owner: 'command_line', type: 'text' },
  download_url: { owner: 'download_url', type: 'text' },
  command_url: { owner: 'command_url', type: 'text' },
  forwarding_target: { owner: 'forwarding_target', type: 'text' },
  src_network: { owner: 'session', type: 'network' },
  script_id: { owner: 'session', type: 'text' },
} as const satisfies Record<string, Field>;

export type FieldName = keyof typeof TABLE;

/** Every field that can be filtered on. New ones go last: this is the order of the contract's parameters. */
export const FIELDS: Readonly<Record<FieldName, Field>> = TABLE;
export const FIELD_NAMES = Object.keys(TABLE) as FieldName[];

export const isFieldName = (name: string): name is FieldName => Object.hasOwn(FIELDS, name);

/** The name of a field's simple filter. */
export const parameterOf = (field: FieldName): string => field.replaceAll('_', '-');
