// Which sessions are looked at: a time range and filters, and the request parameters that they become.
import { parameterOf } from '../../domain/query/fields.js';
import type { operations } from '../generated/api.js';
import type { Field } from './fields.js';

export interface Filter {
  field: Field;
  value: string;
  negated?: boolean;
  /** The value is only the beginning of a text too long for a request. */
  cut?: boolean;
}

/** Written as the API takes them. */
export interface Range {
  start?: string;
  end?: string;
}

export interface Selection extends Range {
  filters: Filter[];
}

export type SelectionQuery = Omit<NonNullable<operations['exportEvents']['parameters']['query']>, 'format' | 'escape'>;

/** Percent-encoded. Proxies commonly refuse a request line of over 8 KB. */
const MAX_VALUE_LENGTH = 3000;

export function filterOn(field: Field, value: string): Filter {
  let kept = '';
  let length = 0;
  for (const character of value.toWellFormed()) {
    length += encodeURIComponent(JSON.stringify(character).slice(1, -1)).length;
    if (length > MAX_VALUE_LENGTH) return { field, value: kept, cut: true };
    kept += character;
  }
  return { field, value: kept };
}

/** A new value takes the place of the one that its field had; exclusions of other values stay. */
export function withFilter(filters: Filter[], added: Filter): Filter[] {
  const stays = ({ field, value, negated }: Filter): boolean =>
    field !== added.field || (Boolean(negated) && value !== added.value);
  return [...filters.filter(stays), added];
}

function operand({ field, value, cut }: Filter): unknown {
  if (field === 'commands' && value !== '') return { $instr: value };
  if (cut) return { $like: `${value.replace(/[\\%_]/g, '\\$&')}%` };
  return (field === 'src_ip' || field === 'dst_ip') && value.includes('/') ? { $cidr: value } : value;
}

function condition(filter: Filter): object {
  const test = { [filter.field]: operand(filter) };
  return filter.negated ? { $not: test } : test;
}

export function queryOf({ start, end, filters }: Selection): SelectionQuery {
  const simple: Record<string, string[]> = {};
  const conditions: object[] = [];
  // In one order, so that equal selections share cached answers.
  for (const filter of filters.toSorted((a, b) => a.field.localeCompare(b.field))) {
    if (filter.negated || filter.cut) conditions.push(condition(filter));
    else (simple[parameterOf(filter.field)] ??= []).push(filter.value);
  }
  return { start, end, ...simple, filter: conditions.length > 0 ? JSON.stringify({ $and: conditions }) : undefined };
}
