// The one compiler from conditions to SQL, for lists, counts, series, exports and feeds.
import type { Condition, Test } from '../../domain/query/condition.js';
import { isDimensionField, type DimensionField } from '../../domain/query/dimensions.js';
import { FIELDS, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import type { Value } from '../../domain/records.js';
import { sql, type Fragment } from '../sql.js';
import { codeOf, keyOf, listsEmptyValue } from '../schema/terms.js';
import { columnOf, sessionIdOf, tableOf, valueOf } from './columns.js';

type Pattern = Extract<Test, { operator: 'like' | 'within' | 'contains' }>;

const OPERATORS = { '<': sql`<`, '<=': sql`<=`, '>': sql`>`, '>=': sql`>=` };
const CASTS: Partial<Record<string, Fragment>> = { integer: sql`int8`, time: sql`int8`, decimal: sql`float8` };

const joined = (separator: Fragment, parts: Fragment[], whenNone: Fragment): Fragment =>
  parts.length === 0 ? whenNone : sql`(${separator.join(parts)})`;

function matches(test: Pattern, text: Fragment): Fragment {
  if (test.operator === 'within') {
    const ranges = test.ranges.map((range) => sql`nullif(${text}, '')::inet <<= ${range}::inet`);
    return joined(sql`or`, ranges, sql`false`);
  }
  const pattern = test.operator === 'like' ? test.pattern : `%${test.text.replace(/[\\%_]/g, '\\$&')}%`;
  const ignoresCase = FIELDS[test.field].spelling !== undefined || (test.operator === 'like' && test.ignoresCase);
  return ignoresCase ? sql`lower(${text}) like ${pattern.toLowerCase()}` : sql`${text} like ${pattern}`;
}

/** The rows of `terms` that a pattern matches: there are far fewer distinct values than records. */
export function matchingTerms(field: DimensionField, test: Pattern): Fragment {
  const all = sql`select * from terms t where t.dimension = ${codeOf(field)}
    and ${matches(test, test.operator === 'within' ? sql`t.key` : valueOf(field, sql`t.key`))}`;
  // Ranges have no statistics. Without the offset, parallel workers would scan every address and leave the index aside.
  return test.operator === 'within' ? sql`(${all} offset 0)` : sql`(${all})`;
}

const castOf = (field: FieldName): Fragment =>
  field.endsWith('_port') ? sql`int4` : (CASTS[FIELDS[field].type] ?? sql`text`);

const stored = (field: FieldName, value: Value): Value =>
  isDimensionField(field) && FIELDS[field].type === 'text' ? keyOf(value) : value;

/** A value as the field's column holds it. */
export const storedAs = (field: FieldName, value: Value): Fragment => sql`${stored(field, value)}::${castOf(field)}`;

/** Commands and scripts are indexed only where there are any, and the planner must be told that this is enough. */
function unlessEmpty(field: DimensionField, test: Pattern): Fragment {
  const needsText = !listsEmptyValue(field) && test.operator === 'like' && /[^%]/.test(test.pattern);
  return needsText ? sql`and ${columnOf(field)} <> ''` : sql``;
}

function compileTest(test: Test): Fragment {
  const { field } = test;
  const column = columnOf(field);
  switch (test.operator) {
    case 'in':
      if (test.values.length === 1) return sql`${column} = ${storedAs(field, test.values[0]!)}`;
      return sql`${column} = any(${test.values.map((value) => stored(field, value))}::${castOf(field)}[])`;
    case 'onDays':
      return sql`${column} / 86400 = any(${test.days}::int8[])`;
    case 'regex':
      throw new Error('Only the rules of tags take a regular expression.');
    case 'contains':
    case 'like':
    case 'within':
      if (!isDimensionField(field)) return matches(test, column);
      return sql`(${column} in (select key from ${matchingTerms(field, test)} t) ${unlessEmpty(field, test)})`;
    default:
      return sql`${column} ${OPERATORS[test.operator]} ${storedAs(field, test.value)}`;
  }
}

/**
 * The condition on a record of the `listed` kind and its session. Conditions on that kind describe that very record,
 * and so for the kinds in `outer`, whose records the statements around this one have chosen.
 */
export function compile(condition: Condition, listed: RecordKind, outer: readonly RecordKind[] = []): Fragment {
  switch (condition.kind) {
    case 'test':
      return compileTest(condition);
    case 'and':
    case 'or': {
      const parts = condition.parts.map((part) => compile(part, listed, outer));
      return condition.kind === 'and' ? joined(sql`and`, parts, sql`true`) : joined(sql`or`, parts, sql`false`);
    }
    case 'not':
      return sql`not (${compile(condition.part, listed, outer)})`;
    case 'session':
      return compile(condition.part, 'session');
    case 'some': {
      const { record, part } = condition;
      if (record === listed || outer.includes(record)) return compile(part, listed, outer);
      // Facts of two kinds share an alias, so a fact's session is named through `s`.
      const session = sessionIdOf(listed === 'attempt' || listed === 'malware' ? listed : 'session');
      const passes = compile(part, record, [...outer, listed]);
      return sql`exists (select from ${tableOf(record)} where ${sessionIdOf(record)} = ${session} and ${passes})`;
    }
  }
}
