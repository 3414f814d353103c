import { allOf, anyOf, contains, oneOf, sideBySide, type Condition } from './condition.js';
import { InputError } from '../errors.js';
import { FIELD_NAMES, FIELDS, parameterOf, type FieldName } from './fields.js';
import { parseFilter } from './filter.js';
import { equalsAny, limitList, within, type Operand } from './operators.js';
import { parseSpan, parseText, refuse } from './values.js';

const FIELD_OF_PARAMETER = new Map(FIELD_NAMES.map((field) => [parameterOf(field), field]));

function parseSimpleFilter(operand: Operand, values: unknown[]): Condition {
  const { field, place } = operand;
  if (field === 'commands') {
    return anyOf(values.map((value) => (value === '' ? oneOf(field, ['']) : contains(field, parseText(value, place)))));
  }
  const isRange = (value: unknown): boolean => FIELDS[field].type === 'address' && String(value).includes('/');
  const [ranges, single] = [values.filter(isRange), values.filter((value) => !isRange(value))];
  return anyOf([
    ...(single.length > 0 ? [equalsAny(operand, single)] : []),
    ...(ranges.length > 0 ? [within(operand, ranges)] : []),
  ]);
}

function parseWindow({ start, end }: Record<string, unknown>, nowSeconds: number): Condition[] {
  const first = start === undefined ? undefined : parseSpan(start, nowSeconds, 'start').first;
  const last = end === undefined ? undefined : parseSpan(end, nowSeconds, 'end').last;
  if (first !== undefined && last !== undefined && first > last) throw new InputError('start must not be after end.');
  const bound = (operator: '>=' | '<=', value: number | undefined): Condition[] =>
    value === undefined ? [] : [{ kind: 'test', field: 'timestamp', operator, value }];
  return [...bound('>=', first), ...bound('<=', last)];
}

/** The simple filters, `start`, `end` and `filter` among a request's parameters, as one condition. */
export function parseSelection(query: Record<string, unknown>, nowSeconds: number): Condition {
  const tests: [FieldName, Condition][] = [];
  for (const [place, given] of Object.entries(query)) {
    const field = FIELD_OF_PARAMETER.get(place);
    if (field === undefined || given === undefined) continue;
    tests.push([field, parseSimpleFilter({ field, place, nowSeconds }, limitList([given].flat(), place))]);
  }
  const { filter } = query;
  if (filter !== undefined && typeof filter !== 'string') refuse('filter', 'given once', filter);
  return allOf([
    sideBySide(tests),
    ...parseWindow(query, nowSeconds),
    ...(filter === undefined ? [] : [parseFilter(filter, nowSeconds)]),
  ]);
}
