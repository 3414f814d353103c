// Finding each value's first session means reading every session. Older sessions seldom change, so their firsts are kept
// in a table, and a request reads only that and the newest sessions. A change to an older session sets the table aside,
// and requests read every session until it has been made again.
import { EVERYTHING } from '../../domain/query/condition.js';
import { withScope } from '../read/compile.js';
import { firstsUpTo } from '../read/firsts.js';
import type { CompilerTarget } from '../read/snapshot.js';
import { sql, type Run } from '../sql.js';
import type { Contents } from './absorb.js';

/** This share of the ids is left out of the table, since the newest sessions may still be open. */
const NEWEST_SHARE = 1 / 64;

/** The table is left alone for a millisecond for each so many sessions, which is some 50 times as long as making it takes. */
const SESSIONS_A_RESTING_MS = 300;

export const isWorthSettling = ({ sessions, highestId, settledId }: Contents, restedMs: number): boolean =>
  highestId - settledId > 2 * NEWEST_SHARE * highestId && restedMs >= sessions / SESSIONS_A_RESTING_MS;

/** Makes the table anew, and returns the highest id that it describes. `run` must be inside a transaction. */
export async function settleFirsts(run: Run, target: CompilerTarget, { highestId }: Contents): Promise<number> {
  const upToId = highestId - Math.floor(NEWEST_SHARE * highestId);
  const { found } = await firstsUpTo(withScope(target, EVERYTHING), upToId);
  await run(sql`delete from settled_firsts; insert into settled_firsts select * from (${found}) found`);
  return upToId;
}
