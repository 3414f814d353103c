// Cowrie's JSON events, bare or as a shipper wrapped them.
import {
  sharedEventid,
  type CowrieEvent,
  type EventFormat,
  isShippersName,
  isShippersValue,
  UNKNOWN_SENSOR,
} from '../../domain/session/event.js';
import { cleanText } from '../../domain/text.js';
import { MAX_DEPTH, TOO_DEEP } from '../records/window.js';
import type { Format } from './format.js';
import { beginsJson, JSON_SYNTAX } from './json-syntax.js';
import { NO_TIME, timeOf, zoneShiftOf } from './timestamp.js';
import { isObject, type JsonObject, shippingOf, TEXT_KEYS, unwrap } from './wrappers.js';

export const MAX_NAME_LENGTH = 255;

/** An event holds the first four apart from its fields, and the rest is not stored. */
const NOT_IN_FIELDS = new Set(['eventid', 'session', 'sensor', 'timestamp', 'uuid', 'time', 'isError', ...TEXT_KEYS]);
const MAX_KNOWN_KEYS = 1000;
const INPUT_IN_MESSAGE = /^(?:CMD|Command (?:not )?found|INPUT \(\w+\)): (.*)$/s;

/** The name under which each logged key is kept, or null for one that is dropped. A cache, since logs have few keys. */
const knownKeys = new Map<string, string | null>([
  ['dest_ip', 'dst_ip'],
  ['dest_port', 'dst_port'],
]);

function keptName(key: string): string | null {
  let name = knownKeys.get(key);
  if (name !== undefined) return name;
  name = NOT_IN_FIELDS.has(key) || isShippersName(key) ? null : cleanText(key);
  if (knownKeys.size < MAX_KNOWN_KEYS && key.length <= MAX_NAME_LENGTH) knownKeys.set(key, name);
  return name;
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
    if (value === undefined || value === null || isShippersValue(name, value)) continue;
    if (name !== key && (logged[name] ?? null) !== null) continue;
    if (!isWithin(value, MAX_DEPTH - 1)) return undefined;
    if (!isClean) value = cleanValue(value);
    if (name !== '__proto__') fields[name] = value;
    else Object.defineProperty(fields, name, { value, enumerable: true, writable: true, configurable: true });
  }
  // Filebeat overwrites `input` with an object of its own.
  if (fields.input === undefined && (isObject(logged.input) || 'input.type' in logged)) {
    const input = typeof logged.message === 'string' ? INPUT_IN_MESSAGE.exec(logged.message)?.[1] : undefined;
    if (input !== undefined) fields.input = cleanText(input);
  }
  return fields;
}

/** Tools that guess types turn an id of digits alone into a number. */
function nameIn(value: unknown): string {
  if (typeof value === 'string') return cleanText(value);
  return Number.isSafeInteger(value) ? String(value) : '';
}

const isEvent = ({ eventid }: JsonObject): boolean => typeof eventid === 'string' && eventid.startsWith('cowrie.');

export const unwrapEvent = (record: JsonObject): JsonObject | string | undefined => unwrap(record, 'cowrie', isEvent);

/**
 * Cowrie's own record as an event, or the reason to skip it. `outer` is the record in which it was found, or itself.
 * `isClean` promises that its text holds no NUL and no lone surrogate, which saves going through it.
 */
export function eventOf(
  logged: JsonObject,
  outer: JsonObject,
  format: EventFormat,
  isClean: boolean,
): CowrieEvent | string {
  const [eventid, session] = [nameIn(logged.eventid), nameIn(logged.session)];
  const sensor = nameIn(logged.sensor) || UNKNOWN_SENSOR;
  if (session === '') return 'no session';
  if (Math.max(eventid.length, session.length, sensor.length) > MAX_NAME_LENGTH) {
    return `eventid, session or sensor over ${MAX_NAME_LENGTH} characters`;
  }
  const at = timeOf(logged.timestamp);
  if (at === undefined) {
    const hasOnlyShippers = logged.timestamp === undefined && '@timestamp' in logged;
    return hasOnlyShippers
      ? "no timestamp (rename @timestamp, if that is the event's time and not the shipper's)"
      : NO_TIME;
  }
  const fields = ownFields(logged, isClean);
  if (fields === undefined) return TOO_DEEP;
  const { time, precision } = at;
  const event: CowrieEvent = {
    sensor,
    session,
    time,
    precision,
    eventid: sharedEventid(eventid),
    fields,
    format,
    occurrence: 0,
  };
  const shipping = precision === 1 ? undefined : shippingOf(logged, outer);
  const zoneShift = zoneShiftOf(time, logged.time ?? logged.epoch);
  if (shipping) event.shipping = shipping;
  if (zoneShift) event.zoneShift = zoneShift;
  return event;
}

/** One parsed JSON value as an event, or the reason to skip it; undefined where it is another program's. */
export function toEvent(value: unknown, isClean: boolean = false): CowrieEvent | string | undefined {
  if (!isObject(value)) return 'not a JSON object';
  const logged = unwrapEvent(value);
  return typeof logged === 'object' ? eventOf(logged, value, 'json', isClean) : logged;
}

export const isCowrieLogName = (name: string): boolean => /^cowrie/i.test(name);

export const cowrieJson: Format = {
  name: 'cowrie-json',
  description: "Cowrie's JSON",
  isDefault: true,
  recognize: (line) => (beginsJson(line) ? JSON_SYNTAX : undefined),
  ownsLogFile: isCowrieLogName,
  json: { traces: ['"cowrie.'], read: toEvent },
};
