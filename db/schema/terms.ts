// A term is one value of one dimension, such as the password "123456". Records refer to it by a key. A short value is
// its own key, so most reads need no join. A long value's key is its hash, which fits any index, and its text is stored
// once: see texts.ts.
import { hash } from 'node:crypto';
import { COUNTED_FIELDS, type CountedField } from '../../domain/query/dimensions.js';
import { FIELDS } from '../../domain/query/fields.js';
import type { Value } from '../../domain/records.js';
import { sql, type Fragment } from '../sql.js';

/** The number under which each field's terms and facts are stored. */
export const CODES = Object.fromEntries(COUNTED_FIELDS.map((field) => [field, FIELDS[field].code])) as Readonly<
  Record<CountedField, number>
>;

/** Whether the empty value appears in the field's top list. Sessions without commands are counted, but not listed. */
export const listsEmptyValue = (field: CountedField): boolean => field !== 'commands' && field !== 'script_id';

const LONGEST_KEY = 100;
export const HASHED = '\x01';

export const isHashed = (key: string): boolean => key.startsWith(HASHED);

export const isOwnKey = (text: string): boolean => text.length <= LONGEST_KEY && !isHashed(text);

export function keyOf(value: Value): string {
  if (typeof value === 'number') return String(value);
  return isOwnKey(value) ? value : HASHED + hash('sha256', value, 'base64url').slice(0, 27);
}

/**
 * A field's code as a literal. As a parameter it would make a prepared statement share one plan among all dimensions.
 */
export const codeOf = (field: CountedField): Fragment => sql.unsafe(String(CODES[field]));

/** A text's hash, cut to fit a `uuid` column. */
export const uuidOf = (text: string): string =>
  hash('sha256', text).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
