import type { CowrieEvent } from '../../domain/session/event.js';
import { cleanText } from '../../domain/text.js';
import { parseTimestamp, precisionOf } from './timestamp.js';

type JsonObject = Record<string, unknown>;

export const MAX_NAME_LENGTH = 255;
export const MAX_DEPTH = 32;
export const TOO_DEEP = `nested more than ${MAX_DEPTH} deep`;

const NOT_OWN = /^(?:eventid|session|sensor|timestamp|message|uuid|time|isError)$/;
const FROM_SHIPPERS = /^(?:@|t-pot_|geoip|(?:ip_rep|host|path|tags)$)/;
const MAX_KNOWN_KEYS = 1000;

/** The name under which each logged key is kept, or null; remembered, since logs have few keys and many lines. */
const knownKeys = new Map<string, string | null>([
  ['dest_ip', 'dst_ip'],
  ['dest_port', 'dst_port'],
]);

function keptName(key: string): string | null {
  let name = knownKeys.get(key);
  if (name !== undefined) return name;
  name = NOT_OWN.test(key) || FROM_SHIPPERS.test(key) ? null : cleanText(key);
  if (knownKeys.size < MAX_KNOWN_KEYS && key.length <= MAX_NAME_LENGTH) knownKeys.set(key, name);
  return name;
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isWithin(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (levels === 0) return false;
  for (const member of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof member === 'object' && !isWithin(member, levels - 1)) return false;
  }
  return true;
}

function cleanValue(value: unknown): unknown {
  if (typeof value === 'string') return cleanText(value);
  if (Array.isArray(value)) return value.map(cleanValue);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [cleanText(key), cleanValue(member)]));
}

function protocolIn(system: unknown): string | undefined {
  if (typeof system !== 'string') return undefined;
  return ['telnet', 'ssh'].find((protocol) => system.toLowerCase().includes(protocol));
}

/** The event's own fields, or undefined where they are nested too deep. */
function ownFields(logged: JsonObject, isClean: boolean): JsonObject | undefined {
  const fields: JsonObject = {};
  for (const key in logged) {
    const name = keptName(key);
    if (name === null) continue;
    let value = name === 'system' ? protocolIn(logged[key]) : logged[key];
    if (value === undefined || (value === 'Cowrie' && name === 'type') || (name !== key && name in logged)) continue;
    if (!isWithin(value, MAX_DEPTH - 1)) return undefined;
    if (!isClean) value = cleanValue(value);
    if (name !== '__proto__') fields[name] = value;
    else Object.defineProperty(fields, name, { value, enumerable: true, writable: true, configurable: true });
  }
  return fields;
}

/** Tools that guess types turn an id of digits alone into a number. */
function nameIn(value: unknown): string {
  if (typeof value === 'string') return cleanText(value);
  return Number.isSafeInteger(value) ? String(value) : '';
}

/**
 * One parsed JSON value as an event, or the reason to skip it; undefined where it is another program's.
 * `isClean` promises that its text holds no NUL and no lone surrogate, which saves going through it.
 */
export function toEvent(value: unknown, isClean: boolean = false): CowrieEvent | string | undefined {
  if (!isObject(value)) return 'not a JSON object';
  const logged = value.eventid === undefined && isObject(value._source) ? value._source : value;
  const eventid = nameIn(logged.eventid);
  if (!eventid.startsWith('cowrie.')) return undefined;

  const session = nameIn(logged.session);
  if (session === '') return 'no session';
  const sensor = nameIn(logged.sensor) || 'unknown';
  if (Math.max(eventid.length, session.length, sensor.length) > MAX_NAME_LENGTH) {
    return `eventid, session or sensor over ${MAX_NAME_LENGTH} characters`;
  }
  const time = typeof logged.timestamp === 'string' ? parseTimestamp(logged.timestamp) : undefined;
  if (time === undefined) return 'no valid timestamp (ISO 8601, 1970 to 2199)';
  const fields = ownFields(logged, isClean);
  if (fields === undefined) return TOO_DEEP;
  const namesSensor = nameIn(logged.sensor) !== '';
  const precision = precisionOf(logged.timestamp as string);
  return { sensor, namesSensor, session, time, precision, eventid, fields, format: 'json', occurrence: 0 };
}
