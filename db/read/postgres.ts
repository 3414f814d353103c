// Asks questions of PostgreSQL's own tables. They have few indexes, so this is plain and slow. It serves the questions
// that name an id, and all others while the column store is being built.
import { allOf, isEverything, not, oneOf, type Condition } from '../../domain/query/condition.js';
import { isCountedField, type CountedField } from '../../domain/query/dimensions.js';
import { FIELDS, isInSet, isTrait, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import { patternOf } from '../../domain/query/patterns.js';
import type { Value } from '../../domain/records.js';
import { codeOf, keyOf } from '../schema/terms.js';
import { integer, listOf, nameOf, sql, type Fragment, type Run } from '../sql.js';
import { compileFor, joined, linkOf } from './compile.js';
import { canBeLong, headOf, isLongSubstring, longTextsPassing, passesInPostgres, shortTextOf } from './long-texts.js';
import type { CompilerTarget, Dialect, Snapshot, StoreStatus } from './snapshot.js';
import type { Spool } from './spool.js';

const SESSIONS = sql`(select id as session_id, started_at as "timestamp", coalesce(shared_facts, id) as fact_set, *
  from sessions) s`;

/** One field's rows in the table of facts or of traits, with the value in a column that is named like the field. */
function membersOf(field: CountedField): Fragment {
  const link = isTrait(field) ? sql`hash as traits` : sql`fact_set`;
  const detail = field === 'planted_key' && sql`detail::text as detail`;
  const value =
    FIELDS[field].type === 'integer' ? sql`(case when dimension = ${codeOf(field)} then key end)::int4` : sql`key`;
  return sql`(select ${listOf([link, detail, sql`${value} as ${nameOf(field)}`])}
    from ${isTrait(field) ? sql`traits` : sql`facts`} where dimension = ${codeOf(field)})`;
}

/** The records of one kind, with their columns named like their fields. */
export function tableOf(kind: RecordKind): Fragment {
  if (kind === 'session') return SESSIONS;
  if (kind === 'attempt') return sql`(select id as attempt_id, * from attempts) a`;
  if (kind === 'malware') return sql`(select id as malware_id, * from malware) m`;
  return sql`${membersOf(kind)} ${nameOf(`${kind}s`)}`;
}

function tables(kinds: readonly RecordKind[]): Fragment {
  const [first, ...others] = [...new Set(kinds)]
    .sort((a, b) => Number(isInSet(a)) - Number(isInSet(b)))
    .filter((kind) => kind !== 'session');
  const join = (kind: RecordKind): Fragment => sql`join ${tableOf(kind)} using (${linkOf(kind)})`;
  if (first === undefined) return SESSIONS;
  // It is a left join because the planner can then drop it where nothing uses the session's columns.
  const start = isInSet(first)
    ? sql`${SESSIONS} ${join(first)}`
    : sql`${tableOf(first)} left join ${SESSIONS} using (session_id)`;
  return sql` `.join([start, ...others.map(join)]);
}

/** A value as PostgreSQL's column holds it, which is a hash for a long one. */
export const storedValueOf = (field: FieldName, value: Value): Value => (canBeLong(field) ? keyOf(value) : value);

export function castOf(field: FieldName): Fragment {
  const { type } = FIELDS[field];
  return type === 'decimal' ? sql`float8` : type === 'integer' || type === 'time' ? sql`int8` : sql`text`;
}

/** There are far fewer distinct values than records, so a pattern is tried on the values, in `terms`. */
const hasTerm = (field: CountedField, passes: Fragment): Fragment =>
  sql`${nameOf(field)} in (select t.key from terms t where t.dimension = ${codeOf(field)} and ${passes})`;

export const POSTGRES_DIALECT: Dialect = {
  tables,
  membersOf: tableOf,
  onSession: (_kinds, _field, test) => test,
  hasRecord: (kind, passes) =>
    sql`exists (select from ${tableOf(kind)} where ${linkOf(kind)} = s.${linkOf(kind)} and ${passes})`,
  isAmong: (column, field, stored) =>
    stored.length === 1
      ? sql`${column} = ${stored[0]!}::${castOf(field)}`
      : sql`${column} = any(${stored}::${castOf(field)}[])`,
  isAmongFew: (column, query) => sql`${column} in (${query})`,
  matches(test, longTexts) {
    const [{ field }, pattern] = [test, patternOf(test)];
    if (!isCountedField(field)) return passesInPostgres(pattern, nameOf(field));
    const isFound = sql`t.key = any(${longTexts}::text[])`;
    if (canBeLong(field) && isLongSubstring(pattern)) return hasTerm(field, isFound);
    const text = sql`(case when ascii(t.key) = 1 then ${headOf(sql`t.key`, sql`x.parts is null`)} else t.key end)`;
    return hasTerm(field, sql`(${isFound} or ${passesInPostgres(pattern, text)})`);
  },
  isWithin(field, ranges) {
    // Without the case, the planner might cast another dimension's keys.
    const address = sql`(case when t.dimension = ${codeOf(field as CountedField)} then nullif(t.key, '') end)::inet`;
    const tests = ranges.map((range) => sql`${address} <<= ${range}::inet`);
    return hasTerm(field as CountedField, joined(sql`or`, tests, sql`false`));
  },
  decoded: (field, column) => ({
    join: sql``,
    key: column,
    text: (mostBytes) => (canBeLong(field) ? shortTextOf(column, mostBytes) : sql`null`),
    start: (length) => (canBeLong(field) ? sql`left(${headOf(column)}, ${integer(length)})` : sql`null`),
    order: canBeLong(field)
      ? [sql`coalesce(${headOf(column)}, ${column})`, sql`case when ascii(${column}) = 1 then ${column} else '' end`]
      : [column],
  }),
  empty: sql`''`,
  isAttack: sql`(traffic_type = 'attack')`,
  timeAndId: { of: sql`"timestamp"::numeric * 1e16 + session_id`, idIn: (number) => sql`(${number} % 1e16)::int8` },
  distinctSessions: () => sql`count(distinct session_id)`,
  readByDistinctSessions: () => [sql`session_id`],
  // PostgreSQL has no `arg_min`, so each value gets its session's id as a prefix that sorts.
  ofFirstSession: (column) => sql`substr(min(lpad(session_id::text, 16, '0') || ${column}), 17)`,
};

export async function readStoreStatus(run: Run): Promise<StoreStatus> {
  const [state] = await run<StoreStatus>(sql`
    select version::float8, last_change::float8 as "lastChange", erased_in::float8 as "erasedIn", stamp::text, unfinished
    from store`);
  return state!;
}

const ROWS_A_FETCH = 4000;

/** Fetches a statement's rows through a cursor, so all statements of `run` must be in one transaction. */
export async function* fetchInBatches<Row>(run: Run, statement: Fragment): AsyncIterable<Row[]> {
  await run(sql`declare long_result no scroll cursor for ${statement}`);
  for (let isFull = true; isFull;) {
    const rows = await run<Row>(sql`fetch ${integer(ROWS_A_FETCH)} from long_result`);
    isFull = rows.length === ROWS_A_FETCH;
    yield rows;
  }
  await run(sql`close long_result`);
}

const targetOf = (run: Run, status: () => Promise<StoreStatus>): CompilerTarget => ({
  dialect: POSTGRES_DIALECT,
  stored: async (field, values) => values.map((value) => storedValueOf(field, value)),
  longTextsPassing: async (test) =>
    canBeLong(test.field) ? longTextsPassing(run, test, (await status()).version) : [],
});

/** All statements of `run` must be in one transaction that sees one moment. */
export function postgresSnapshot(run: Run, spool: () => Spool): Snapshot {
  let known: Promise<StoreStatus> | undefined;
  const status = (): Promise<StoreStatus> => (known ??= readStoreStatus(run));
  const runLong: Snapshot['runLong'] = (statement) => spool().keep(fetchInBatches(run, statement));
  return { ...targetOf(run, status), run, runLong, status, postgres: run, postgresCheap: run };
}

/** A query of the ids of the sessions that pass a condition. Commands use it to choose sessions. */
export async function sessionIdsWhere(run: Run, condition: Condition): Promise<{ ids: Fragment }> {
  const target = targetOf(run, () => readStoreStatus(run));
  const { passes } = await compileFor(target, condition, ['session']);
  return { ids: sql`select session_id from ${SESSIONS} where ${passes}` };
}

export async function areInScope(run: Run, scope: Condition, sessionIds: number[]): Promise<boolean> {
  if (isEverything(scope)) return true;
  const { ids } = await sessionIdsWhere(run, allOf([oneOf('session_id', sessionIds), not(scope)]));
  return (await run(sql`${ids} limit 1`)).length === 0;
}
