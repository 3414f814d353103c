// What executors see of the two engines that can answer: PostgreSQL's tables, and the column store. In both, a column is
// named like its field. A dimension's column holds a "stored value": the value's key in PostgreSQL (see
// schema/terms.ts), and a small number, its code, in the column store.
import type { Condition } from '../../domain/query/condition.js';
import type { FactField, FieldName, RecordKind, TraitField } from '../../domain/query/fields.js';
import type { TextTest } from '../../domain/query/patterns.js';
import type { Value } from '../../domain/records.js';
import type { Fragment, Run } from '../sql.js';

/** A field, a session's change number or count of events, or a planted key's details as JSON. */
export type ColumnName = FieldName | 'change' | 'event_count' | 'detail';

/** The SQL that turns a stored value back into what is shown. */
export interface Decoded {
  /** What the statement must join before it can use the other three. */
  join: Fragment;
  /** The value itself, or the hashed key of a long one. */
  key: Fragment;
  /** A long value's text, or null if it has more bytes than this. */
  text(mostBytes: number): Fragment;
  /** A long value's first characters, or null for a short one. */
  start(length: number): Fragment;
  /** Sorts values by code point. Long values are compared by their heads, and then by their keys. */
  order: Fragment[];
}

/** How one engine spells each piece of a statement. A dialect only writes SQL, and never runs any. */
export interface Dialect {
  /** Records of these kinds, joined by their session, with at least these columns. */
  tables(kinds: readonly RecordKind[], columns: readonly ColumnName[]): Fragment;
  /** The members of all sets of facts or traits that are of this kind. They must be joined to sessions, which a scope limits. */
  membersOf(kind: FactField | TraitField): Fragment;
  /** Applies a test of one of the session's own fields to rows of these kinds. */
  onSession(kinds: readonly RecordKind[], field: FieldName, test: Fragment): Fragment;
  /** Whether the row's session has a record of this kind that passes. */
  hasRecord(kind: RecordKind, passes: Fragment): Fragment;
  /**
   * A test that passes only a session's first record with each value of the field. Undefined where the engine cannot
   * tell that cheaply, or where the field's table lacks one of these columns.
   */
  isFirstWithValue?(field: FieldName, columns: readonly ColumnName[]): Fragment | undefined;
  isAmong(column: Fragment, field: FieldName, stored: Value[]): Fragment;
  /** Whether a value is in the result of a query that has far fewer rows than the table that is tested. */
  isAmongFew(column: Fragment, query: Fragment): Fragment;
  /** Tests a substring or a pattern. `longTexts` are the keys that `Snapshot.longTextsPassing` gave for it. */
  matches(test: TextTest, longTexts: string[]): Fragment;
  isWithin(field: FieldName, ranges: string[]): Fragment;
  decoded(field: FieldName, column: Fragment, alias: string): Decoded;
  /** The stored value of the empty text. */
  empty: Fragment;
  isAttack: Fragment;
  /** One number that sorts sessions by time and then by id, and the way from it back to the id. */
  timeAndId: { of: Fragment; idIn(number: Fragment): Fragment };
  /**
   * Counts the sessions in a group of attempts or files, where one session can have several rows. The group's rows
   * have the same values in the `grouped` fields. If `fixed` is given, the group has every record of its sessions
   * that has those values in the `fixed` fields, which allows a cheaper count.
   */
  distinctSessions(grouped: readonly FieldName[], fixed: readonly FieldName[] | undefined): Fragment;
  /** The columns of such a record that `distinctSessions` may read. */
  readByDistinctSessions(kind: 'attempt' | 'malware'): Fragment[];
  /** An aggregate that gives a column's value in the group's first session. */
  ofFirstSession(column: Fragment): Fragment;
}

/** What a reader needs to know of the `store` row. */
export interface StoreStatus {
  version: number;
  lastChange: number;
  /** The last version in which sessions were deleted, or a hide ended. */
  erasedIn: number;
  stamp: string;
  unfinished: string[];
}

export interface LongResult<Row> {
  length: number;
  batches: AsyncIterable<Row[]>;
}

/** What the compiler needs of an engine: its dialect, and two things to look up before a test can be written. */
export interface CompilerTarget {
  dialect: Dialect;
  /** The stored values of these values. It may leave out those that no record has. */
  stored(field: FieldName, values: Value[]): Promise<Value[]>;
  /** The keys of the long texts that pass a test, among those that are too long for `Dialect.matches` to try. */
  longTextsPassing(test: TextTest): Promise<string[]>;
}

/** One engine's data at one moment. */
export interface Snapshot extends CompilerTarget {
  run: Run;
  /** Runs a statement with any number of rows. They can still be read after the snapshot has ended. */
  runLong<Row>(statement: Fragment): Promise<LongResult<Row>>;
  status(): Promise<StoreStatus>;
  /** A table with the firsts of all sessions up to an id, in the form of `firstsUpTo`, if the engine keeps one. */
  settledFirsts?(): Promise<{ table: Fragment; upToId: number } | undefined>;
  /** Runs a statement on PostgreSQL. In a snapshot of the column store, it may see a later moment. */
  postgres: Run;
  /** The same, for a statement of a fixed shape and a small cost, which need not queue. */
  postgresCheap: Run;
}

export interface ScopedSnapshot extends Snapshot {
  /** The sessions that the key sees. */
  scope: Condition;
  /**
   * Gives `from … where …` for the records that are in the key's scope and pass the condition. Executors have no other
   * way to name a table of records. The fragment comes in an object, because awaiting a fragment would run it.
   */
  matching(kinds: readonly RecordKind[], condition: Condition, columns: ColumnName[]): Promise<{ from: Fragment }>;
}

/** Thrown by a plan that cannot answer after all, so that the next one is tried. The debug log shows its message. */
export class PassOver extends Error {}

/** Trying again will help: records changed before PostgreSQL could load them, or the column store's file was replaced. */
export class Outdated extends PassOver {}
