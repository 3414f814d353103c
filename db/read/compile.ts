// The one compiler from conditions to SQL, for both PostgreSQL and the column store.
import {
  allOf,
  asEquality,
  narrows,
  ofSession,
  partsOf,
  testsOf,
  type Condition,
  type Test,
} from '../../domain/query/condition.js';
import { FIELDS, isInSet, isTrait, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import { RECORD_KINDS, type RecordList, type Value } from '../../domain/records.js';
import { nameOf, sql, type Fragment } from '../sql.js';
import type { ColumnName, CompilerTarget, Dialect, ScopedSnapshot } from './snapshot.js';

/** Gives what was looked up for a test: the stored values that it names, or the keys of the long texts that pass it. */
type LookedUp = (test: Test) => Value[];

const COMPARISONS = { '<': sql`<`, '<=': sql`<=`, '>': sql`>`, '>=': sql`>=` };

/** An attempt with no password has null in these. A test on it must be false, not null, so that `not` makes it true. */
export const MAY_BE_NULL: readonly FieldName[] = ['attempt_password', 'attempt_credentials'];

export const joined = (separator: Fragment, parts: Fragment[], whenNone: Fragment): Fragment =>
  parts.length === 0 ? whenNone : sql`(${separator.join(parts)})`;

/** The column by which a record of this kind is joined to its session. */
export const linkOf = (kind: RecordKind): Fragment =>
  isTrait(kind) ? sql`traits` : isInSet(kind) ? sql`fact_set` : sql`session_id`;

export const idFieldOf = (list: RecordList): FieldName => `${RECORD_KINDS[list]}_id`;

/** The field whose column holds this field's values. An attempt's or a file's session is a column of the session. */
export const holderOf = (field: FieldName): FieldName =>
  field === 'attempt_session' || field === 'malware_session' ? 'session' : field;

async function lookUp(target: CompilerTarget, test: Test): Promise<Value[]> {
  if (test.operator === 'in') return target.stored(holderOf(test.field), test.values);
  return test.operator === 'contains' || test.operator === 'like' ? target.longTextsPassing(test) : [];
}

function compileTest(dialect: Dialect, test: Test, lookedUp: Value[]): Fragment {
  const { field } = test;
  const column = nameOf(field);
  switch (test.operator) {
    case 'in':
      return dialect.isAmong(column, field, lookedUp);
    case 'onDays':
      return dialect.isAmong(sql`${column} / 86400`, field, test.days);
    case 'contains':
    case 'like':
      return dialect.matches(test, lookedUp as string[]);
    case 'within':
      return dialect.isWithin(field, test.ranges);
    case 'regex':
      throw new Error('Only the rules of tags take a regular expression.');
    default:
      return sql`${column} ${COMPARISONS[test.operator]} ${test.value}::${field === 'duration' ? sql`float8` : sql`int8`}`;
  }
}

/**
 * Writes a condition as SQL, for rows that join records of the given kinds. A test of one of the `described` kinds is
 * about the row's own record. A test of any other kind asks whether the row's session has such a record.
 */
export function compile(
  dialect: Dialect,
  lookedUp: LookedUp,
  condition: Condition,
  kinds: readonly RecordKind[],
  described: readonly RecordKind[] = kinds,
): Fragment {
  const inner = (part: Condition): Fragment => compile(dialect, lookedUp, part, kinds, described);
  switch (condition.kind) {
    case 'test': {
      const field = holderOf(condition.field);
      const test = compileTest(dialect, { ...condition, field }, lookedUp(condition));
      if (FIELDS[field].record === 'session') return dialect.onSession(kinds, field, test);
      return MAY_BE_NULL.includes(field) ? sql`(${test} and ${nameOf(field)} is not null)` : test;
    }
    case 'and':
      return joined(sql`and`, condition.parts.map(inner), sql`true`);
    case 'or':
      return joined(sql`or`, condition.parts.map(inner), sql`false`);
    case 'not':
      return sql`not (${inner(condition.part)})`;
    case 'session':
      return compile(dialect, lookedUp, condition.part, kinds, []);
    case 'some': {
      const { record, part } = condition;
      return described.includes(record)
        ? inner(part)
        : dialect.hasRecord(record, compile(dialect, lookedUp, part, [record]));
    }
  }
}

/** Looks up what a condition needs, unless `known` has it from an earlier statement, and compiles the condition. */
export async function compileFor(
  target: CompilerTarget,
  condition: Condition,
  kinds: readonly RecordKind[],
  known: Map<Test, Value[]> = new Map(),
): Promise<{ passes: Fragment }> {
  for (const test of testsOf(condition)) if (!known.has(test)) known.set(test, await lookUp(target, test));
  return { passes: compile(target.dialect, (test) => known.get(test)!, condition, kinds) };
}

/**
 * Saves a join. To count the sessions that tried the username "root", it is enough to read the attempts with that
 * username, keeping the first of each session. This finds such a kind of record, whose rows can stand in for sessions.
 */
function standIn(
  dialect: Dialect,
  condition: Condition,
  columns: readonly ColumnName[],
): { kind: RecordKind; condition: Condition; isFirst: Fragment } | undefined {
  const parts = partsOf(condition).flatMap((part) =>
    part.kind === 'session' ? partsOf(part.part).map(ofSession) : [part],
  );
  for (const part of parts) {
    const [own, others] = [part.kind === 'session' ? part.part : part, parts.filter((other) => other !== part)];
    if (own.kind !== 'some' || others.some((other) => narrows(other, own.record))) continue;
    const field = asEquality(own)?.field;
    const isFirst = field && FIELDS[field].record === own.record && dialect.isFirstWithValue?.(field, columns);
    if (isFirst) return { kind: own.record, condition: allOf([own, ...others]), isFirst };
  }
  return undefined;
}

/** Makes every statement on the snapshot keep to a key's scope. */
export function withScope<Target extends CompilerTarget>(
  snapshot: Target,
  scope: Condition,
): Target & Pick<ScopedSnapshot, 'scope' | 'matching'> {
  const { dialect } = snapshot;
  const known = new Map<Test, Value[]>();
  return {
    ...snapshot,
    scope,
    async matching(kinds, asked, columns) {
      const condition = allOf([scope, asked]);
      const isOfSessions = kinds.every((kind) => kind === 'session' || isInSet(kind));
      const other = isOfSessions ? standIn(dialect, condition, columns) : undefined;
      const read = other ? [other.kind, ...kinds] : kinds;
      const { passes } = await compileFor(snapshot, other?.condition ?? condition, read, known);
      return { from: sql`from ${dialect.tables(read, columns)} where ${sql`and`.join([passes, other?.isFirst])}` };
    },
  };
}
