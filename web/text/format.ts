import { isoTime, type Span } from '../../domain/time.js';
import { around, type Interval } from '../state/buckets.js';

const WHOLE = new Intl.NumberFormat('en');
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });
const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export const count = (value: number | string): string => WHOLE.format(Number(value));
export const compactCount = (value: number): string => COMPACT.format(value);
export const counted = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

/** A file's size, such as `4.7 kB`. */
export function bytes(size: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(size, 1)) / 3));
  const amount = size / 1000 ** power;
  return `${amount.toFixed(power > 0 && amount < 10 ? 1 : 0)} ${['B', 'kB', 'MB', 'GB'][power]}`;
}

/** A percentage. It shows as 0% or 100% only when it is exactly that. */
export function share(part: number, whole: number): string {
  const percent = Math.round((100 * part) / (whole || 1));
  return percent === 0 && part > 0 ? '<1%' : percent === 100 && part < whole ? '>99%' : `${percent}%`;
}

export const day = (seconds: number): string => DAY.format(seconds * 1000);
export const dateTime = (seconds: number): string => isoTime(seconds).slice(0, -1).replace('T', ' ');
export const clock = (seconds: number): string => dateTime(seconds).slice(-8, -3);

export function duration(seconds: number): string {
  if (seconds < 59.95) return `${seconds.toFixed(1)} s`;
  const minutes = Math.floor(Math.round(seconds) / 60);
  if (minutes < 60) return `${minutes} min ${Math.round(seconds) % 60} s`;
  return `${count(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}

/** How long a span is, in minutes, hours or days. */
export function spanLength({ first, last }: Span): string {
  const minutes = Math.max(1, Math.round((last + 1 - first) / 60));
  if (minutes < 120) return counted(minutes, 'minute');
  return minutes < 48 * 60 ? counted(Math.round(minutes / 60), 'hour') : counted(Math.round(minutes / 1440), 'day');
}

export function period({ first, last }: Span): string {
  if (dateTime(first).endsWith('00:00:00') && dateTime(last).endsWith('23:59:59')) {
    return day(first) === day(last) ? day(first) : `${day(first)} – ${day(last)}`;
  }
  return `${day(first)}, ${clock(first)} – ${day(first) === day(last) ? '' : `${day(last)}, `}${clock(last)}`;
}

/** Names a bar of the chart. If the range cuts it, the name gives only the part that is counted. */
export function bucketName(bucket: Span, interval: Interval): string {
  const { first, last } = around(bucket.first, interval);
  const isWholeMonth = interval === 'month' && first === bucket.first && last === bucket.last;
  return isWholeMonth ? MONTH.format(first * 1000) : period(bucket);
}
