// Turns the parameters that several routes share into parts of a question.
import { InputError } from '../domain/errors.js';
import { DIMENSIONS, type DimensionField } from '../domain/query/dimensions.js';
import { parseSpan } from '../domain/query/values.js';
import type { Span } from '../domain/time.js';
import type { Condition } from '../domain/query/condition.js';
import type { Sort, Value } from '../domain/records.js';
import { parseSelection } from '../domain/query/selection.js';
import { quoted } from '../domain/text.js';
import { NotFoundError } from '../plugins/app/errors.js';

export const nowSeconds = (): number => Math.floor(Date.now() / 1000);

export const conditionOf = (query: Record<string, unknown>): Condition => parseSelection(query, nowSeconds());

/** Parses `sort`, whose field the contract has already checked. */
export function sortOf<Name extends string>(text: string | undefined): Sort<Name> | undefined {
  return text === undefined ? undefined : { field: text.replace(/^-/, '') as Name, descending: text.startsWith('-') };
}

export function notFound(record: string, field: string, value: Value): never {
  throw new NotFoundError(`No ${record} has the ${field} ${typeof value === 'string' ? quoted(value) : value}.`);
}

export const fieldOfDimension = (name: string | undefined): DimensionField | undefined =>
  DIMENSIONS.find((dimension) => dimension.name === name)?.field;

/**
 * Splits a request's selection into its period and its other filters, for a `parameter` such as `compare` that needs
 * `start`. Without `end`, the period ends now if `endsNow`, and otherwise never. `prefix` goes before the two names in messages.
 */
export function periodOf(
  query: Record<string, unknown>,
  parameter: string,
  endsNow: boolean,
  prefix: string = '',
): { period: Span; condition: Condition } {
  const now = nowSeconds();
  const { start, end, ...others } = query;
  if (start === undefined) throw new InputError(`${parameter} needs start, such as start=-7d.`);
  const { first } = parseSpan(start, now, `${prefix}start`);
  const last = end === undefined ? (endsNow ? now : Number.MAX_SAFE_INTEGER) : parseSpan(end, now, `${prefix}end`).last;
  if (first > last)
    throw new InputError(
      `${prefix}start must not be after ${prefix}end${end === undefined ? ', which is now unless it is given' : ''}.`,
    );
  return { period: { first, last }, condition: parseSelection(others, now) };
}
