import type { TimePrecision } from '../../domain/session/event.js';

const TIMESTAMP = /^\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d:\d\d(?:[.,](\d+))? ?(?:[Zz]|UTC|([+-])(\d\d)(?::?([0-5]\d))?)?$/;
const END_OF_2199 = Date.UTC(2200, 0, 1);

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
}

/** Microseconds since 1970 for an ISO 8601 time from 1970 to 2199, where no zone means UTC; else undefined. */
export function parseTimestamp(text: string): number | undefined {
  const match = TIMESTAMP.exec(text);
  if (match === null) return undefined;
  const year = twoDigits(text, 0) * 100 + twoDigits(text, 2);
  const month = twoDigits(text, 5);
  const day = twoDigits(text, 8);
  const hour = twoDigits(text, 11);
  const minute = twoDigits(text, 14);
  const second = twoDigits(text, 17);
  if (year < 1969 || month < 1 || month > 12 || day < 1 || hour > 23 || minute > 59 || second > 60) return undefined;
  if (day > 28 && Date.UTC(year, month - 1, day) >= Date.UTC(year, month, 1)) return undefined;

  const [, fraction = '', sign, zoneHours, zoneMinutes = 0] = match;
  const offset = sign === undefined ? 0 : (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const milliseconds = Date.UTC(year, month - 1, day, hour, minute - offset, second);
  if (Math.abs(offset) >= 24 * 60 || milliseconds < 0 || milliseconds >= END_OF_2199) return undefined;
  return milliseconds * 1000 + Number(fraction.length === 6 ? fraction : fraction.slice(0, 6).padEnd(6, '0'));
}

/** The step of a valid time, by the digits that it has after the second. */
export function precisionOf(text: string): TimePrecision {
  if (text[19] !== '.' && text[19] !== ',') return 1_000_000;
  return /^\d{4}/.test(text.slice(20, 24)) ? 1 : 1000;
}
