import { DIMENSIONS, type Dimension } from '../../domain/query/dimensions.js';

export interface FieldInfo {
  label: string;
  plural: string;
  /** Whether visitors write or choose the values, which are then set in a fixed-width face. */
  raw?: boolean;
}

const TABLE = {
  src_ip: { label: 'Address', plural: 'Addresses', raw: true },
  src_network: { label: 'Network', plural: 'Networks', raw: true },
  src_asn: { label: 'ASN', plural: 'ASNs' },
  src_country: { label: 'Country', plural: 'Countries' },
  tag: { label: 'Tag', plural: 'Tags' },
  technique: { label: 'Technique', plural: 'Techniques' },
  session_stage: { label: 'Stage', plural: 'Stages' },
  attempt_username: { label: 'Username', plural: 'Usernames', raw: true },
  attempt_password: { label: 'Password', plural: 'Passwords', raw: true },
  attempt_credentials: { label: 'Pair', plural: 'Pairs', raw: true },
  attempt_login: { label: 'Logged in', plural: 'Logins' },
  attempt_method: { label: 'Login method', plural: 'Login methods' },
  commands: { label: 'Commands', plural: 'Commands', raw: true },
  command_line: { label: 'Command line', plural: 'Command lines', raw: true },
  command_pattern: { label: 'Command pattern', plural: 'Command patterns', raw: true },
  command_url: { label: 'Typed URL', plural: 'Typed URLs', raw: true },
  script_id: { label: 'Script', plural: 'Scripts', raw: true },
  planted_key: { label: 'Planted key', plural: 'Planted keys', raw: true },
  client_version: { label: 'Client', plural: 'Clients', raw: true },
  client_hassh: { label: 'HASSH', plural: 'HASSH', raw: true },
  key_fingerprint: { label: 'Offered key', plural: 'Offered keys', raw: true },
  malware_hash: { label: 'Malware', plural: 'Malware', raw: true },
  malware_filename: { label: 'File name', plural: 'File names', raw: true },
  malware_type: { label: 'Delivered by', plural: 'Delivered by' },
  download_url: { label: 'Download URL', plural: 'Download URLs', raw: true },
  forwarding_target: { label: 'Forwarding to', plural: 'Forwarding', raw: true },
  forwarding_port: { label: 'Forwarding port', plural: 'Forwarding ports' },
  event_type: { label: 'Event', plural: 'Events', raw: true },
  sensor: { label: 'Sensor', plural: 'Sensors' },
  honeypot: { label: 'Honeypot', plural: 'Honeypots' },
  protocol: { label: 'Protocol', plural: 'Protocols' },
  dst_ip: { label: 'Target', plural: 'Targets', raw: true },
  dst_port: { label: 'Port', plural: 'Ports' },
  traffic_type: { label: 'Type', plural: 'Types' },
} as const satisfies Partial<Record<Dimension['field'], FieldInfo>>;

export type Field = keyof typeof TABLE;

/** The fields that the explorer shows and filters by. */
export const FIELDS: Record<Field, FieldInfo> = TABLE;

export const isField = (name: string): name is Field => Object.hasOwn(FIELDS, name);

/** The path of the list that counts sessions by a field. */
export const listOf = (field: Field): `/${Dimension['name']}` =>
  `/${DIMENSIONS.find((dimension) => dimension.field === field)!.name}`;

/** The pages that are about one value, and the field of each. */
export const PROFILE_FIELDS = {
  address: 'src_ip',
  file: 'malware_hash',
  tag: 'tag',
  script: 'script_id',
  'planted-key': 'planted_key',
  hassh: 'client_hassh',
} as const satisfies Record<string, Field>;

export type ProfilePage = keyof typeof PROFILE_FIELDS;

export const profilePageOf = (field: Field): ProfilePage | undefined =>
  (Object.keys(PROFILE_FIELDS) as ProfilePage[]).find((page) => PROFILE_FIELDS[page] === field);
