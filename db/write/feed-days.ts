// MISP fetches an event again only if its timestamp has risen, so a day's rises even for two writes in one second.
import type { AllowList } from '../../domain/feeds/indicators.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import type { Database } from '../engine/database.js';
import { sql, type Fragment } from '../sql.js';
import { CODES } from '../schema/terms.js';
import type { StoredSession } from './stored-session.js';
import { inWriteTransaction } from './transaction.js';

const NOW = sql`floor(date_part('epoch', clock_timestamp()))::int8`;
const RISE = sql`changed_at = greatest(feed_days.changed_at + 1, ${NOW})`;

const FED_CODES = new Set<number>([CODES.download_url, CODES.fetched_url, CODES.tag]);

const dayOf = ({ row }: StoredSession): number => Math.floor(row.started_at / SECONDS_A_DAY);

/** All that feeds take from an attack. */
function fedValues(session: StoredSession): string {
  const files = session.malware.map((file) => `${file.malware_hash} ${file.malware_delivered}`);
  const others = [...session.facts, ...session.traits].filter(({ dimension }) => FED_CODES.has(dimension));
  const values = new Set([...files, ...others.map(({ dimension, key }) => `${dimension} ${key}`)]);
  return [dayOf(session), session.row.src_ip, ...[...values].sort()].join('\0');
}

/** The days whose MISP events change when a session is added, changed or deleted. */
export function changedFeedDays(before: StoredSession | undefined, after: StoredSession | undefined): number[] {
  const attacks = [before, after].filter((one): one is StoredSession => one?.row.traffic_type === 'attack');
  return attacks.length === 2 && fedValues(before!) === fedValues(after!) ? [] : attacks.map(dayOf);
}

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
  await inWriteTransaction(database, async (connection, state) => {
    state.allow_list = list;
    await connection`${TOUCH_ALL_DAYS}`;
  });
}
