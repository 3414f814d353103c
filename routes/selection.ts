// What several routes make of their parameters.
import type { Condition } from '../domain/query/condition.js';
import type { Sort, Value } from '../domain/records.js';
import { parseSelection } from '../domain/query/selection.js';
import { quoted } from '../domain/text.js';
import { NotFoundError } from '../plugins/app/errors.js';

export const nowSeconds = (): number => Math.floor(Date.now() / 1000);

export const conditionOf = (query: Record<string, unknown>): Condition => parseSelection(query, nowSeconds());

/** The contract lists the names that an operation can sort by. */
export function sortOf<Name extends string>(text: string | undefined): Sort<Name> | undefined {
  return text === undefined ? undefined : { field: text.replace(/^-/, '') as Name, descending: text.startsWith('-') };
}

export function notFound(record: string, field: string, value: Value): never {
  throw new NotFoundError(`No ${record} has the ${field} ${typeof value === 'string' ? quoted(value) : value}.`);
}
