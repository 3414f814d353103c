// MISP fetches an event again only if its timestamp has risen, so a day's rises even for two writes in one second.
import type { AllowList } from '../../domain/feeds/indicators.js';
import type { Database } from '../engine/database.js';
import { sql, type Fragment } from '../sql.js';
import { inWriteTransaction } from './transaction.js';

const NOW = sql`floor(date_part('epoch', clock_timestamp()))::int8`;
const RISE = sql`changed_at = greatest(feed_days.changed_at + 1, ${NOW})`;

/** A day with no row has never had an attack, and counts as changed at its first second. */
export const touchDays = (days: number[]): Fragment => sql`
  insert into feed_days select day, greatest(day * 86400::int8 + 1, ${NOW}) from unnest(${days}::int4[]) as day
  on conflict (day) do update set ${RISE}`;

export const TOUCH_ALL_DAYS: Fragment = sql`update feed_days set ${RISE}`;

/** The allow list is a server's setting, so the store learns of a change only by being told. */
export async function noteAllowList(database: Database, { ranges, hashes }: AllowList): Promise<void> {
  const list = [...new Set([...ranges, ...hashes])].sort().join();
  // Without the lock first, so that an ordinary start never waits for an import.
  if ((await database.sql`select from store where allow_list = ${list}`).length > 0) return;
  await inWriteTransaction(database, async (connection) => {
    await connection`update store set allow_list = ${list}`;
    await connection`${TOUCH_ALL_DAYS}`;
  });
}
