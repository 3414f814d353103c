// A term is one value of one dimension. Records refer to it by key: a short value is its own key, so most reads need
// no join; a long one has a hash, which any index can hold, and its text stands once: see texts.ts.
import { hash } from 'node:crypto';
import type { CountedField } from '../../domain/query/dimensions.js';
import type { Value } from '../../domain/records.js';
import { sql, type Fragment } from '../sql.js';

/** Stored: a code never changes. */
export const CODES = {
  attempt_credentials: 1,
  attempt_login: 2,
  attempt_password: 3,
  attempt_username: 4,
  commands: 5,
  malware_hash: 6,
  malware_site: 7,
  malware_type: 8,
  src_asn: 9,
  src_country: 10,
  src_ip: 11,
  src_port: 12,
  protocol: 13,
  sensor: 14,
  dst_asn: 15,
  dst_country: 16,
  dst_ip: 17,
  dst_port: 18,
  traffic_type: 19,
  client_version: 20,
  client_hassh: 21,
  key_fingerprint: 22,
  command_line: 23,
  download_url: 24,
  command_url: 25,
  forwarding_target: 26,
  src_network: 27,
  script_id: 28,
  attempt_method: 29,
  honeypot: 30,
  tag: 31,
  technique: 32,
  session_stage: 33,
  planted_key: 34,
  malware_filename: 35,
  event_type: 36,
  command_pattern: 37,
  forwarding_port: 38,
  fetched_url: 39,
  malware_url: 40,
  malware_delivered: 41,
} as const satisfies Record<CountedField, number>;

/** Having no commands is counted like any value, but lists leave it out. */
export const listsEmptyValue = (field: CountedField): boolean => field !== 'commands' && field !== 'script_id';

const LONGEST_KEY = 100;
export const HASHED = '\x01';

export const isHashed = (key: string): boolean => key.startsWith(HASHED);

export const isOwnKey = (text: string): boolean => text.length <= LONGEST_KEY && !isHashed(text);

export function keyOf(value: Value): string {
  if (typeof value === 'number') return String(value);
  return isOwnKey(value) ? value : HASHED + hash('sha256', value, 'base64url').slice(0, 27);
}

/** Written into the statement, not passed as a parameter, so that even a prepared one is planned for its own dimension. */
export const codeOf = (field: CountedField): Fragment => sql.unsafe(String(CODES[field]));
