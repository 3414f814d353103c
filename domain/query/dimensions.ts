import type { FieldName } from './fields.js';

const TABLE = [
  { name: 'attempt-credentials', parameter: 'credentials', field: 'attempt_credentials' },
  { name: 'attempt-logins', parameter: 'login', field: 'attempt_login' },
  { name: 'attempt-passwords', parameter: 'password', field: 'attempt_password' },
  { name: 'attempt-usernames', parameter: 'username', field: 'attempt_username' },
  { name: 'commands', parameter: 'command', field: 'commands' },
  { name: 'malware-hashes', parameter: 'hash', field: 'malware_hash' },
  { name: 'malware-sites', parameter: 'site', field: 'malware_site' },
  { name: 'malware-types', parameter: 'type', field: 'malware_type' },
  { name: 'origin-asns', parameter: 'asn', field: 'src_asn' },
  { name: 'origin-countries', parameter: 'country', field: 'src_country' },
  { name: 'origin-ips', parameter: 'ip', field: 'src_ip' },
  { name: 'origin-ports', parameter: 'port', field: 'src_port' },
  { name: 'protocols', parameter: 'protocol', field: 'protocol' },
  { name: 'sensors', parameter: 'sensor', field: 'sensor' },
  { name: 'target-asns', parameter: 'asn', field: 'dst_asn' },
  { name: 'target-countries', parameter: 'country', field: 'dst_country' },
  { name: 'target-ips', parameter: 'ip', field: 'dst_ip' },
  { name: 'target-ports', parameter: 'port', field: 'dst_port' },
  { name: 'traffic-types', parameter: 'type', field: 'traffic_type' },
  { name: 'client-versions', parameter: 'version', field: 'client_version' },
  { name: 'client-hasshes', parameter: 'hassh', field: 'client_hassh' },
  { name: 'public-keys', parameter: 'fingerprint', field: 'key_fingerprint' },
  { name: 'command-lines', parameter: 'line', field: 'command_line' },
  { name: 'download-urls', parameter: 'url', field: 'download_url' },
  { name: 'command-urls', parameter: 'url', field: 'command_url' },
  { name: 'forwarding-targets', parameter: 'target', field: 'forwarding_target' },
  { name: 'origin-networks', parameter: 'network', field: 'src_network' },
  { name: 'scripts', parameter: 'script', field: 'script_id' },
  { name: 'attempt-methods', parameter: 'method', field: 'attempt_method' },
  { name: 'honeypots', parameter: 'honeypot', field: 'honeypot' },
  { name: 'tags', parameter: 'tag', field: 'tag' },
  { name: 'techniques', parameter: 'technique', field: 'technique' },
  { name: 'session-stages', parameter: 'stage', field: 'session_stage' },
  { name: 'planted-keys', parameter: 'key', field: 'planted_key' },
  { name: 'malware-filenames', parameter: 'filename', field: 'malware_filename' },
  { name: 'event-types', parameter: 'type', field: 'event_type' },
  { name: 'command-patterns', parameter: 'pattern', field: 'command_pattern' },
  { name: 'forwarding-ports', parameter: 'port', field: 'forwarding_port' },
] as const satisfies readonly { name: string; parameter: string; field: FieldName }[];

/** A field that sessions are counted by: its list is at `/{name}`, and `parameter` picks one value. */
export type Dimension = (typeof TABLE)[number];
export type DimensionField = Dimension['field'];

export const DIMENSIONS: readonly Dimension[] = TABLE;
export const DIMENSION_FIELDS: readonly DimensionField[] = TABLE.map((dimension) => dimension.field);

export const isDimensionField = (name: string): name is DimensionField =>
  (DIMENSION_FIELDS as readonly string[]).includes(name);

/** Every field whose values have stored counts: the dimensions, and those that only feeds and profiles ask for. */
export const COUNTED_FIELDS = [...DIMENSION_FIELDS, 'fetched_url', 'malware_url', 'malware_delivered'] as const;
export type CountedField = (typeof COUNTED_FIELDS)[number];

export const isCountedField = (name: string): name is CountedField =>
  (COUNTED_FIELDS as readonly string[]).includes(name);

/** What every profile ranks. */
const RANKED_IN_ALL = [
  'attempt_username',
  'attempt_password',
  'attempt_credentials',
  'client_version',
  'client_hassh',
  'download_url',
  'malware_site',
  'protocol',
  'script_id',
  'sensor',
  'dst_port',
  'src_asn',
  'src_country',
  'tag',
] as const;

const RANKED_FOR_A_GROUP = [
  ...RANKED_IN_ALL,
  'src_ip',
  'src_network',
  'malware_hash',
  'command_url',
  'planted_key',
] as const;

const without = <Field extends DimensionField>(own: Field, fields: readonly Field[]): Field[] =>
  fields.filter((field) => field !== own);

/** The dimensions that have a profile, and the other dimensions that each profile ranks. */
export const PROFILES = {
  src_ip: [...RANKED_IN_ALL, 'malware_hash', 'key_fingerprint', 'command_url', 'forwarding_target', 'planted_key'],
  malware_hash: [...RANKED_IN_ALL, 'src_ip', 'src_network', 'malware_type', 'malware_filename'],
  tag: [...RANKED_FOR_A_GROUP, 'technique'],
  script_id: without('script_id', RANKED_FOR_A_GROUP),
  client_hassh: without('client_hassh', RANKED_FOR_A_GROUP),
  planted_key: RANKED_FOR_A_GROUP,
} as const satisfies Partial<Record<DimensionField, readonly DimensionField[]>>;

export type ProfiledField = keyof typeof PROFILES;

/** The things that tie two addresses together when few others have them. */
export const SHARED_FIELDS = [
  'planted_key',
  'key_fingerprint',
  'malware_hash',
  'download_url',
  'command_url',
  'script_id',
  'attempt_credentials',
  'client_hassh',
] as const satisfies readonly DimensionField[];

export type SharedField = (typeof SHARED_FIELDS)[number];
