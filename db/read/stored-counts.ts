// Which questions the counts kept at import can answer, exactly, without reading records.
import { allOf, partsOf, type Condition, type Test } from '../../domain/query/condition.js';
import { isDimensionField, type DimensionField } from '../../domain/query/dimensions.js';
import { FIELDS } from '../../domain/query/fields.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import { sql, type Fragment } from '../sql.js';
import { codeOf, isCountedByDay, keyOf } from '../schema/terms.js';
import { matchingTerms } from './compile.js';

export type TermTest = Extract<Test, { operator: 'in' | 'like' | 'within' | 'contains' }> & { field: DimensionField };

export const isEverything = (condition: Condition): boolean => partsOf(condition).length === 0;

/** The condition as one test of one dimension's values, if it is no more than that. */
export function asTermTest(condition: Condition): TermTest | undefined {
  const test = condition.kind === 'some' ? condition.part : condition;
  if (test.kind !== 'test' || !isDimensionField(test.field)) return undefined;
  return test.operator === 'in' ||
    test.operator === 'like' ||
    test.operator === 'contains' ||
    test.operator === 'within'
    ? (test as TermTest)
    : undefined;
}

export function termsPassing(test: TermTest): Fragment {
  if (test.operator !== 'in') return matchingTerms(test.field, test);
  const keys = test.values.map(keyOf);
  const wanted = keys.length === 1 ? sql`${keys[0]!}::text` : sql`any(${keys}::text[])`;
  return sql`(select * from terms where dimension = ${codeOf(test.field)} and key = ${wanted})`;
}

/** The rows of `terms` that are a dimension's whole answer under a condition, if there are such. */
export function termsFor(field: DimensionField, condition: Condition): Fragment | undefined {
  if (isEverything(condition)) return sql`(select * from terms where dimension = ${codeOf(field)})`;
  const test = asTermTest(condition);
  return test?.field === field ? termsPassing(test) : undefined;
}

/** In seconds since 1970, both inclusive. */
interface Window {
  first: number;
  last: number;
}

const ALL_TIME: Window = { first: 0, last: 2 ** 20 * SECONDS_A_DAY - 1 };

function splitOffWindow(condition: Condition): Window & { rest: Condition } {
  let { first, last } = ALL_TIME;
  const rest: Condition[] = [];
  for (const part of partsOf(condition)) {
    if (part.kind !== 'test' || part.field !== 'timestamp' || !('value' in part)) rest.push(part);
    else if (part.operator.startsWith('>')) first = Math.max(first, part.value + (part.operator === '>' ? 1 : 0));
    else last = Math.min(last, part.value - (part.operator === '<' ? 1 : 0));
  }
  return { first, last, rest: allOf(rest) };
}

export const between = (first: number, last: number): Condition =>
  allOf([
    { kind: 'test', field: 'timestamp', operator: '>=', value: first },
    { kind: 'test', field: 'timestamp', operator: '<=', value: last },
  ]);

export interface WholeDays {
  /** Rows of `daily_counts`, with keys of the dimension's own type. */
  counted: Fragment;
  /** The parts of days at the window's ends, which must be counted from their records. */
  edges: Condition[];
}

/** A window's whole days, if the condition asks for nothing else, or only for some of the dimension's own values. */
export function wholeDaysFor(field: DimensionField, condition: Condition): WholeDays | undefined {
  const { first, last, rest } = splitOffWindow(condition);
  const [firstDay, dayAfter] = [Math.ceil(first / SECONDS_A_DAY), Math.floor((last + 1) / SECONDS_A_DAY)];
  const terms = termsFor(field, rest);
  if (!isCountedByDay(field) || !terms || firstDay >= dayAfter) return undefined;

  const edges: Window[] = [
    { first, last: firstDay * SECONDS_A_DAY - 1 },
    { first: dayAfter * SECONDS_A_DAY, last },
  ];
  return {
    counted: sql`
      select day, ${FIELDS[field].type === 'integer' ? sql`key::int8` : sql`key`}, attacks, scans from daily_counts
      where dimension = ${codeOf(field)} and day >= ${firstDay}::int4 and day < ${dayAfter}::int4
      ${isEverything(rest) ? sql`` : sql`and key in (select key from ${terms} t)`}`,
    edges: edges.filter((edge) => edge.first <= edge.last).map((edge) => allOf([between(edge.first, edge.last), rest])),
  };
}
