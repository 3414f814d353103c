import postgres from 'postgres';

/** Builds fragments for others to run; it never connects. */
export const sql = postgres({ max: 1 });

export type Fragment = postgres.PendingQuery<postgres.Row[]>;

/** A pool or a transaction. */
export type Connection = postgres.Sql | postgres.TransactionSql;

/** Runs one statement. `int8` and `numeric` arrive as text. */
export type Run = <Row>(statement: Fragment) => Promise<Row[]>;

/** Sends each statement at once, so that those not yet awaited are pipelined in order. */
export const runOn =
  (connection: Connection): Run =>
  <Row>(statement: Fragment) =>
    connection`${statement}`.execute() as Promise<unknown> as Promise<Row[]>;

/** Hides a value from the planner, so that a prepared statement keeps one plan instead of being planned each time. */
export const opaque = (value: Fragment): Fragment => sql`(select ${value})`;

/** Does work on one short snapshot, when the key's turn comes. */
export type InTurn = <Result>(work: (run: Run) => Promise<Result>) => Promise<Result>;

/** The parts that are there, with commas between them. */
export const listOf = (parts: (Fragment | false | undefined)[]): Fragment => sql`,`.join(parts);

export const nameOf = (identifier: string): Fragment => sql`${sql(identifier)}`;

/** For a fragment with no parameters that most requests need, so that it is put together only once. */
export const rendered = (fragment: Fragment): Fragment => sql.unsafe(fragment.text);

/** Written into the statement, where the planner of a prepared one can see it. */
export const integer = (value: number): Fragment => sql.unsafe(value.toFixed());
