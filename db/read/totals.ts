import type { Condition } from '../../domain/query/condition.js';
import { FIELDS, type RecordKind } from '../../domain/query/fields.js';
import type { RecordList } from '../../domain/records.js';
import { sql, type Fragment } from '../sql.js';
import { withSessions } from './columns.js';
import { compile } from './compile.js';
import { count } from './counting.js';
import { OWNERS } from './shapes.js';
import { asTermTest, isEverything, termsFor, termsPassing, wholeDaysFor } from './stored-counts.js';

const STORED = { sessions: sql`attacks + scans`, attempts: sql`attempts`, malware: sql`malware` };

/** The rows of `terms` whose counts add up to a list's total, if no record would be counted twice. */
function termsOfTotal(list: RecordList, condition: Condition): Fragment | undefined {
  if (isEverything(condition)) return termsFor('traffic_type', condition);
  const test = asTermTest(condition);
  if (!test) return undefined;
  const { record } = FIELDS[test.field];
  const isOneValue = test.operator === 'in' && test.values.length === 1;
  return record === 'session' || record === OWNERS[list] || (list === 'sessions' && isOneValue)
    ? termsPassing(test)
    : undefined;
}

/** A statement that gives the exact number of matching records, as `total`, if the all-time counts hold it. */
export function storedTotalOf(list: RecordList, condition: Condition): Fragment | undefined {
  const terms = termsOfTotal(list, condition);
  return terms && sql`select coalesce(sum(${STORED[list]}), 0)::float8 as total from ${terms} t`;
}

function describes(condition: Condition, record: RecordKind): boolean {
  if (condition.kind === 'test' || condition.kind === 'session') return false;
  if (condition.kind === 'some') return condition.record === record;
  return condition.kind === 'not'
    ? describes(condition.part, record)
    : condition.parts.some((part) => describes(part, record));
}

export function totalOf(list: RecordList, condition: Condition): Fragment {
  const record = OWNERS[list];
  const stored = storedTotalOf(list, condition);
  if (stored) return stored;
  if (record === 'session' && wholeDaysFor('traffic_type', condition)) {
    return sql`select coalesce(sum(attacks + scans), 0)::float8 as total from (${count({ condition, metrics: [] })}) t`;
  }
  if (record !== 'session' && !describes(condition, record)) {
    return sql`select coalesce(sum(${sql(`s.${record}_count`)}), 0)::float8 as total
      from sessions s where ${compile(condition, 'session')}`;
  }
  return sql`select count(*)::float8 as total from ${withSessions(record)} where ${compile(condition, record)}`;
}
