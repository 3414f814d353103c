import { FIELDS, type FieldName, type Owner } from './fields.js';
import type { Value } from '../records.js';

/** A test of one field. Values are spelled as they are stored, and times are seconds since 1970. */
export type Test = { kind: 'test'; field: FieldName } & (
  | { operator: 'in'; values: Value[] }
  | { operator: '<' | '<=' | '>' | '>='; value: number }
  | { operator: 'like'; pattern: string }
  | { operator: 'within'; ranges: string[] }
);

/** What simple filters, `start`, `end` and `filter` all become. */
export type Condition =
  | Test
  | { kind: 'and'; parts: Condition[] }
  | { kind: 'or'; parts: Condition[] }
  | { kind: 'not'; part: Condition }
  /** One and the same record of the session satisfies `part`. Any `some` of its kind within is that record too. */
  | { kind: 'some'; owner: Exclude<Owner, 'session'>; part: Condition };

export const EVERYTHING: Condition = { kind: 'and', parts: [] };

/** The conditions that must all hold for this one to hold. */
export const partsOf = (condition: Condition): Condition[] =>
  condition.kind === 'and' ? condition.parts : [condition];

export function allOf(conditions: Condition[]): Condition {
  const parts = conditions.flatMap(partsOf);
  return parts.length === 1 ? parts[0]! : { kind: 'and', parts };
}

export const anyOf = (parts: Condition[]): Condition => (parts.length === 1 ? parts[0]! : { kind: 'or', parts });

export const not = (part: Condition): Condition => ({ kind: 'not', part });

export const oneOf = (field: FieldName, values: Value[]): Test => ({ kind: 'test', field, operator: 'in', values });

export function contains(field: FieldName, text: string): Test {
  return { kind: 'test', field, operator: 'like', pattern: `%${text.replace(/[\\%_]/g, '\\$&')}%` };
}

/** All the tests hold, and those with the same owner describe one and the same record. */
export function sideBySide(tests: [FieldName, Condition][]): Condition {
  const byOwner = new Map<Owner, Condition[]>();
  for (const [field, test] of tests) {
    const { owner } = FIELDS[field];
    byOwner.set(owner, [...(byOwner.get(owner) ?? []), test]);
  }
  return allOf(
    [...byOwner].map(([owner, parts]) =>
      owner === 'session' ? allOf(parts) : { kind: 'some', owner, part: allOf(parts) },
    ),
  );
}

/** The sessions that one value of a dimension covers. For `commands`, the value is a substring. */
export function having(field: FieldName, value: Value): Condition {
  const test = field === 'commands' && value !== '' ? contains(field, String(value)) : oneOf(field, [value]);
  return sideBySide([[field, test]]);
}
