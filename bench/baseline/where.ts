import postgres from 'postgres';
import { type Fragment, sql } from '../../db/sql.js';
import type { Condition, Test } from '../../domain/query/condition.js';
import { FIELDS, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import type { Value } from '../../domain/records.js';

/** Statements are planned for their values, and never compiled: both spare the baseline its worst times. */
export function connectBaseline(url: string, plans = 'force_custom_plan'): postgres.Sql {
  return postgres(url, {
    connection: { search_path: 'baseline', TimeZone: 'UTC', plan_cache_mode: plans, jit: 'off' },
    types: { int8: { to: 20, from: [20], serialize: String, parse: Number } },
  });
}

/** Each table goes by the name of its record: session, attempt, malware. */
export const tableOf = (record: RecordKind): Fragment =>
  sql`${sql(record === 'malware' ? record : `${record}s`)} as ${sql(record)}`;

export const columnOf = (field: FieldName): Fragment => sql`${sql(FIELDS[field].record)}.${sql(field)}`;

const joined = (word: Fragment, parts: Fragment[]): Fragment =>
  sql`(${parts.reduce((all, part) => sql`${all} ${word} ${part}`)})`;

function passing(test: Test): Fragment {
  const column = columnOf(test.field);
  const literal = (value: Value): Fragment =>
    test.field === 'timestamp' ? sql`to_timestamp(${value})` : sql`${value}`;
  if (test.operator === 'in') return sql`${column} in ${joined(sql`,`, test.values.map(literal))}`;
  if (test.operator === 'like') return sql`${column} like ${test.pattern}`;
  if (test.operator === 'contains') return sql`${column} like ${`%${test.text.replace(/[\\%_]/g, '\\$&')}%`}`;
  if (test.operator === 'regex' || test.operator === 'onDays') throw new Error(`The baseline has no ${test.operator}.`);
  if (test.operator === 'within')
    return joined(
      sql`or`,
      test.ranges.map((range) => sql`${column} <<= ${range}::inet`),
    );
  return sql`${column} ${sql.unsafe(test.operator)} ${literal(test.value)}`;
}

/** The plain translation of a condition, for a statement that lists or counts the records of `listed`. */
export function where(condition: Condition, listed: RecordKind): Fragment {
  if (condition.kind === 'test') return passing(condition);
  if (condition.kind === 'not') return sql`not (${where(condition.part, listed)})`;
  if (condition.kind === 'session') return where(condition.part, 'session');
  if (condition.kind === 'some') {
    const { record, part } = condition;
    if (record === listed) return where(part, listed);
    return sql`exists (select 1 from ${tableOf(record)} where ${sql(record)}.session_id = session.session_id and ${where(part, record)})`;
  }
  const parts = condition.parts.map((part) => where(part, listed));
  return parts.length === 0
    ? sql`${sql.unsafe(String(condition.kind === 'and'))}`
    : joined(sql.unsafe(condition.kind), parts);
}

/** The planner drops the join where nothing uses the session. */
export const matching = (listed: RecordKind, condition: Condition): Fragment => sql`
  from ${tableOf(listed)} ${listed === 'session' ? sql`` : sql`left join sessions as session using (session_id)`}
  where ${where(condition, listed)}`;
