// Notes when each day of the MISP feed last changed. MISP fetches a day's event again only if its timestamp has risen,
// so every change raises it, even a second change within one second.
import { isNamedProtocol, type AllowList } from '../../domain/feeds/indicators.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import type { Database } from '../engine/database.js';
import { sql, type Fragment } from '../sql.js';
import type { Row } from '../schema/tables.js';
import { CODES } from '../schema/terms.js';
import type { StoredSession } from './stored-session.js';
import { inWriteTransaction } from './transaction.js';

const NOW = sql`floor(date_part('epoch', clock_timestamp()))::int8`;
const RISE = sql`changed_at = greatest(feed_days.changed_at + 1, ${NOW})`;

/** A day with no row has never had an attack, and counts as changed at its first second. */
const touchDays = (days: number[]): Fragment => sql`
  insert into feed_days select day, greatest(day * 86400::int8 + 1, ${NOW}) from unnest(${days}::int4[]) as day
  on conflict (day) do update set ${RISE}`;

export const TOUCH_ALL_DAYS: Fragment = sql`update feed_days set ${RISE}`;

const FED_CODES = new Set<number>([CODES.download_url, CODES.fetched_url, CODES.tag, CODES.technique]);

const isAttack = (session: StoredSession | undefined): session is StoredSession =>
  session?.row.traffic_type === 'attack';

const dayOf = ({ row }: StoredSession): number => Math.floor(row.started_at / SECONDS_A_DAY);

/** Everything that the feeds show of an attack, as texts that can be compared. */
function fedValues({ row, malware, facts, traits }: StoredSession): Set<string> {
  const others = [...facts, ...traits].filter(({ dimension }) => FED_CODES.has(dimension));
  return new Set([
    `${row.started_at} ${row.src_ip}`,
    ...(isNamedProtocol(row.protocol) ? [row.protocol] : []),
    ...malware.map((file) => `${file.malware_hash} ${file.malware_delivered} ${file.malware_kind ?? ''}`),
    ...others.map(({ dimension, key }) => `${dimension} ${key}`),
  ]);
}

/** What one transaction changes in the feeds. */
export class FeedChanges {
  readonly #days = new Set<number>();
  #takesAway = false;

  note(before: StoredSession | undefined, after: StoredSession | undefined): void {
    if (isAttack(before)) {
      const [had, has] = [fedValues(before), isAttack(after) ? fedValues(after) : new Set<string>()];
      const loses = [...had].some((value) => !has.has(value));
      if (!loses && had.size === has.size) return;
      this.#takesAway ||= loses;
      this.#days.add(dayOf(before));
    }
    if (isAttack(after)) this.#days.add(dayOf(after));
  }

  /** Run these after the transaction's deletions and before its insertions. `files` are all that it deletes or inserts. */
  *statements(files: Row<'malware'>[]): Iterable<Fragment> {
    if (this.#days.size > 0) yield touchDays([...this.#days]);
    // STIX's `modified` follows from counts, which a removal lowers, so that needs a time: see domain/feeds/versions.ts.
    if (this.#takesAway) yield sql`update store set feeds_revised_at = greatest(feeds_revised_at + 1, ${NOW})`;
    const hashes = new Set(files.filter((file) => file.malware_delivered === 'true').map((file) => file.malware_hash));
    if (hashes.size === 0) return;
    // A file that shell redirects wrote is marked for blocking only while some session has also delivered it. So its
    // first delivery, or the loss of its last, can change any day.
    const isKnown = (delivered: string): Fragment =>
      sql`exists (select from malware where malware_hash = hash and malware_delivered = ${delivered}::text)`;
    yield sql`${TOUCH_ALL_DAYS} where exists (
      select from unnest(${[...hashes]}::text[]) as hash where ${isKnown('false')} and not ${isKnown('true')})`;
  }
}

/** Each server tells the store its allow list when it starts. Another list than before changes every day of the feed. */
export async function noteAllowList(database: Database, { ranges, hashes }: AllowList): Promise<void> {
  const list = [...new Set([...ranges, ...hashes])].sort().join();
  // The list is first compared without the write lock, so that an ordinary start never waits for an import.
  if ((await database.sql`select from store where allow_list = ${list}`).length > 0) return;
  await inWriteTransaction(database, async (connection, state) => {
    state.allow_list = list;
    await connection`${TOUCH_ALL_DAYS}`;
  });
}
