// How each piece of a statement is spelled for the column store, whose tables layout.ts describes.
import { addressBits } from '../../domain/address.js';
import { FIELDS, isFieldName, isInSet, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import { patternOf, type TextPattern, type TextTest } from '../../domain/query/patterns.js';
import type { Value } from '../../domain/records.js';
import { joined, linkOf } from '../read/compile.js';
import { canBeLong, isLongSubstring } from '../read/long-texts.js';
import type { ColumnName, Dialect } from '../read/snapshot.js';
import { listOf, nameOf, sql, type Fragment } from '../sql.js';
import {
  CARRIED,
  dictionaryOf,
  fieldsOf,
  isCoded,
  recordsOf,
  RECURRENCE,
  recurrenceName,
  recurrenceOf,
  WITH_RECURRENCE,
} from './layout.js';

/** The table that rows of these kinds start from. */
const baseOf = (kinds: readonly RecordKind[]): RecordKind =>
  kinds.find((kind) => kind !== 'session' && !isInSet(kind)) ?? 'session';

const isOnlyOnSessions = (column: ColumnName): boolean =>
  isFieldName(column) && FIELDS[column].record === 'session' && !CARRIED.includes(column);

function tables(kinds: readonly RecordKind[], columns: readonly ColumnName[]): Fragment {
  const base = baseOf(kinds);
  const join = (kind: RecordKind, names: string[]): Fragment =>
    sql`join (select session_id, ${listOf(names.map(nameOf))} from ${recordsOf(kind)}) using (session_id)`;
  const ofSessions = base === 'session' ? [] : [...new Set(columns.filter(isOnlyOnSessions))];
  const others = [...new Set(kinds)].filter((kind) => kind !== base && kind !== 'session');
  const joins = others.map((kind) =>
    isInSet(kind) ? sql`join ${recordsOf(kind)} using (${linkOf(kind)})` : join(kind, fieldsOf(kind)),
  );
  return sql` `.join([recordsOf(base), ofSessions.length > 0 && join('session', ofSessions), ...joins]);
}

const isAmongTexts = (column: Fragment, texts: Value[]): Fragment =>
  texts.length === 1
    ? sql`${column} = ${texts[0]!}::text`
    : sql`${column} in (select unnest(from_json(${JSON.stringify(texts)}, '["text"]')))`;

const passes = (pattern: TextPattern, text: Fragment): Fragment =>
  'regex' in pattern ? sql`regexp_matches(${text}, ${pattern.regex})` : sql`contains(${text}, ${pattern.substring})`;

/** There are far fewer distinct values than records, so a pattern is tried on the values, in their dictionary. */
const hasValue = (field: FieldName, test: Fragment): Fragment =>
  sql`${nameOf(field)} in (select code from ${nameOf(dictionaryOf(field))} where ${test})`;

function matches(test: TextTest, longTexts: string[]): Fragment {
  const [{ field }, pattern] = [test, patternOf(test)];
  if (!isCoded(field)) return passes(pattern, nameOf(field));
  if (!canBeLong(field)) return hasValue(field, passes(pattern, sql`key`));
  const ways = [
    ...(longTexts.length > 0 ? [isAmongTexts(sql`key`, longTexts)] : []),
    ...(isLongSubstring(pattern) ? [] : [sql`(is_cut is not true and ${passes(pattern, sql`coalesce(head, key)`)})`]),
  ];
  return hasValue(field, joined(sql`or`, ways, sql`false`));
}

function isWithin(field: FieldName, ranges: string[]): Fragment {
  // A network lies within a range only if the range is at least as wide.
  const isWideEnough = (range: string): boolean =>
    FIELDS[field].type === 'address' || Number(range.split('/')[1]) <= (range.includes(':') ? 48 : 24);
  const tests = ranges.filter(isWideEnough).map((range) => {
    const [first, last] = addressBits(range);
    return sql`bits between ${first} and ${last}`;
  });
  return hasValue(field, joined(sql`or`, tests, sql`false`));
}

function isFirstWithValue(field: FieldName, columns: readonly ColumnName[]): Fragment | undefined {
  const isAtHand = (column: ColumnName): boolean =>
    CARRIED.includes(column) || (isFieldName(column) && isInSet(FIELDS[column].record));
  const recurrence = columns.every(isAtHand) ? recurrenceOf([field]) : undefined;
  return recurrence && sql`${recurrence} <> ${RECURRENCE.later}`;
}

function distinctSessions(grouped: readonly FieldName[], fixed: readonly FieldName[] | undefined): Fragment {
  const exact = fixed && recurrenceOf(fixed);
  if (exact) return sql`count(nullif(${exact}, ${RECURRENCE.later}))`;
  const recurrence = recurrenceOf(grouped) ?? recurrenceOf(grouped.slice(0, 1));
  if (!recurrence) return sql`count(distinct session_id)`;
  // The condition may have left out a session's first attempt with a value, so values that recur need a `distinct`.
  return sql`(count_if(${recurrence} = ${RECURRENCE.never}) + count(distinct case when ${recurrence} <> ${RECURRENCE.never} then session_id end))::int8`;
}

export const COLUMNS_DIALECT: Dialect = {
  tables,
  membersOf: recordsOf,
  onSession: (kinds, field, test) =>
    baseOf(kinds) === 'session' || CARRIED.includes(field)
      ? test
      : sql`session_id in (select session_id from ${recordsOf('session')} where ${test})`,
  hasRecord: (kind, test) => sql`${linkOf(kind)} in (select ${linkOf(kind)} from ${recordsOf(kind)} where ${test})`,
  isFirstWithValue,
  isAmong(column, field, values) {
    if (values.length === 0) return sql`false`;
    if (field === 'session') return isAmongTexts(column, values);
    return sql`${column} in (${listOf(values.map((value) => (field === 'duration' ? sql`${value}::float8` : sql`${value}`)))})`;
  },
  // Without the coalesce, DuckDB may hash the large table's rows, since it expects few of them to pass a filter.
  isAmongFew: (column, query) => sql`coalesce(${column} in (${query}), false)`,
  matches,
  isWithin,
  decoded(field, column, alias) {
    if (!isCoded(field)) {
      const key = FIELDS[field].type === 'text' ? sql`encode(${column})` : column;
      return { join: sql``, key, text: () => sql`null`, start: () => sql`null`, order: [column] };
    }
    const values = nameOf(alias);
    const keyIfLong = sql`case when ${values}.head is null then '' else ${values}.key end`;
    return {
      join: sql`join ${nameOf(dictionaryOf(field))} ${values} on ${values}.code = ${column}`,
      key: sql`encode(${values}.key)`,
      text: (mostBytes) =>
        sql`case when not ${values}.is_cut and strlen(${values}.head) <= ${mostBytes} then encode(${values}.head) end`,
      start: (length) => sql`encode(left(${values}.head, ${length}))`,
      order: canBeLong(field) ? [sql`coalesce(${values}.head, ${values}.key)`, keyIfLong] : [sql`${values}.key`],
    };
  },
  empty: sql`0`,
  isAttack: sql`is_attack`,
  timeAndId: {
    of: sql`"timestamp"::hugeint * (1::int8 << 56) + session_id`,
    idIn: (number) => sql`(${number} & ((1::int8 << 56) - 1))::int8`,
  },
  distinctSessions,
  readByDistinctSessions: (kind) =>
    ['session_id', ...(kind === 'attempt' ? WITH_RECURRENCE.map(recurrenceName) : [])].map(nameOf),
  ofFirstSession: (column) => sql`arg_min(${column}, session_id)`,
};
