import { allOf, anyOf, not, sideBySide, type Condition } from './condition.js';
import { InputError } from '../errors.js';
import { FIELD_NAMES, isFieldName, type FieldName } from './fields.js';
import { applyOperator, equalsAny, limitList, OPERATORS, type Operators } from './operators.js';
import { cleanText, nearestName } from '../text.js';
import { refuse } from './values.js';

const MAX_FILTER_LEVELS = 8;
const MAX_FILTER_CONDITIONS = 200;

export interface FilterContext {
  nowSeconds: number;
  operators: Operators;
}

interface Parsing extends FilterContext {
  conditions: number;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const placeOf = (parent: string, key: string): string => `${parent}.${cleanText(key.slice(0, 60))}`;

function countCondition(parsing: Parsing, place: string): void {
  parsing.conditions += 1;
  if (parsing.conditions > MAX_FILTER_CONDITIONS) {
    throw new InputError(`filter has more than ${MAX_FILTER_CONDITIONS} conditions, from ${place} on.`);
  }
}

function parseField(field: FieldName, given: unknown, place: string, parsing: Parsing): Condition {
  const { nowSeconds } = parsing;
  if (Array.isArray(given)) refuse(place, 'one value, or operators such as {"$in": […]}', given);
  if (!isObject(given)) {
    countCondition(parsing, place);
    return equalsAny({ field, place, nowSeconds }, [given]);
  }
  if (Object.keys(given).length === 0) throw new InputError(`${place} needs an operator, such as $eq.`);
  return allOf(
    Object.entries(given).map(([operator, operand]) => {
      countCondition(parsing, place);
      return applyOperator(
        parsing.operators,
        { field, place: placeOf(place, operator), nowSeconds },
        operator,
        operand,
      );
    }),
  );
}

function parseObject(given: unknown, place: string, level: number, parsing: Parsing): Condition {
  if (!isObject(given)) return refuse(place, 'a JSON object', given);
  if (level > MAX_FILTER_LEVELS) throw new InputError(`${place} is nested more than ${MAX_FILTER_LEVELS} levels deep.`);
  if (Object.keys(given).length === 0) countCondition(parsing, place);

  const tests: [FieldName, Condition][] = [];
  const branches: Condition[] = [];
  for (const [key, value] of Object.entries(given)) {
    const here = placeOf(place, key);
    const field = key.replaceAll('-', '_');
    if (key === '$not') {
      branches.push(not(parseObject(value, here, level + 1, parsing)));
    } else if (key === '$session') {
      branches.push({ kind: 'session', part: parseObject(value, here, level + 1, parsing) });
    } else if (key === '$and' || key === '$or') {
      const parts = limitList(value, here).map((part, at) => parseObject(part, `${here}[${at}]`, level + 1, parsing));
      if (parts.length === 0) countCondition(parsing, here);
      branches.push(key === '$and' ? allOf(parts) : anyOf(parts));
    } else if (isFieldName(field)) {
      tests.push([field, parseField(field, value, here, parsing)]);
    } else {
      const nearest = nearestName(field, [...FIELD_NAMES, '$and', '$or', '$not', '$session']);
      throw new InputError(`${here} is not a field. Did you mean ${nearest}?`);
    }
  }
  return allOf([sideBySide(tests), ...branches]);
}

/** JSON.parse keeps only the last of two equal keys, which would drop a condition unnoticed. */
function refuseRepeatedKeys(json: string): void {
  const open: Set<string>[] = [];
  for (const [token, key, colon] of json.matchAll(/[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g)) {
    if (token === '{') open.push(new Set());
    else if (token === '}') open.pop();
    else if (colon !== undefined) {
      const name = JSON.parse(key!) as string;
      if (open.at(-1)!.has(name)) {
        throw new InputError(`${placeOf('filter', name)} is given twice in one object; use $and or $in.`);
      }
      open.at(-1)!.add(name);
    }
  }
}

/** A filter that is already parsed from JSON or YAML. Mistakes are named from `place` on. */
export const parseFilterObject = (given: unknown, place: string, context: FilterContext): Condition =>
  parseObject(given, place, 1, { ...context, conditions: 0 });

export function parseFilter(json: string, nowSeconds: number): Condition {
  let given: unknown;
  try {
    given = JSON.parse(json);
  } catch {
    return refuse('filter', 'valid JSON, such as {"protocol": "ssh"}', json);
  }
  refuseRepeatedKeys(json);
  return parseFilterObject(given, 'filter', { nowSeconds, operators: OPERATORS });
}
