import type { Connection } from '../sql.js';

/** For the rest of a transaction, since a pooler passes no setting of the session on. Requests have their own deadline. */
export async function liftTimeLimits(transaction: Connection): Promise<void> {
  await transaction`select set_config('statement_timeout', '0', true), set_config('lock_timeout', '0', true)`;
}
