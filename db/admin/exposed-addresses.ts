// Scanners tell a sensor its own address: in an `MGLNDD_ADDRESS_PORT` banner, and in the `Host:` line of an HTTP request,
// which a Telnet honeypot takes for a password. An operator behind NAT may not know that the logs hold it.
import { normalizeAddress } from '../../domain/address.js';
import { isPublicAddress } from '../../domain/feeds/public-hosts.js';
import type { Settings } from '../../domain/sensors/settings.js';
import type { Database } from '../engine/database.js';
import { codeOf } from '../schema/terms.js';
import { textOfKey } from '../schema/texts.js';
import { runOn, sql, type Run } from '../sql.js';

export interface ExposedAddress {
  address: string;
  /** As it is published. */
  sensor: string;
}

/** One source can send any address. */
const ENOUGH_SOURCES = 3;
const MOST_TEXTS = 2000;
const SESSIONS_A_STEP = 50_000;
const PREFIXES = ['MGLNDD_', 'Host:', 'host:', 'HOST:'];
const SENT_ADDRESS = /^(?:MGLNDD_([^_]+)|host:\s*(?:\[([^\]]+)\]|([\d.]+)(?![\w.-])))/i;

function addressIn(text: string): string | undefined {
  const address = normalizeAddress(SENT_ADDRESS.exec(text)?.slice(1).join('') ?? '');
  return address !== undefined && isPublicAddress(address) ? address : undefined;
}

/** The texts that hold each address which enough sessions sent. The stored counts answer this, by ranges of their key. */
async function readCandidates(run: Run): Promise<Map<string, string[]>> {
  const terms = await run<{ key: string; sessions: number }>(sql`
    select key, (attacks + scans)::float8 as sessions
    from unnest(array[${codeOf('client_version')}, ${codeOf('attempt_username')}, ${codeOf('attempt_password')}]) as code,
      unnest(${PREFIXES}::text[]) as prefix,
      lateral (select * from terms where dimension = code and key >= prefix and key < prefix || '~' offset 0) matching
    order by sessions desc limit ${MOST_TEXTS}::int4`);
  const [texts, sessions] = [new Map<string, string[]>(), new Map<string, number>()];
  for (const term of terms) {
    const address = addressIn(term.key);
    if (address === undefined) continue;
    texts.set(address, [...(texts.get(address) ?? []), term.key]);
    sessions.set(address, (sessions.get(address) ?? 0) + term.sessions);
  }
  return new Map([...texts].filter(([address]) => sessions.get(address)! >= ENOUGH_SOURCES));
}

/** A few of the sources that sent each text to each sensor, among the sessions with ids in a range. */
function readSenders(
  run: Run,
  texts: string[],
  after: number,
  last: number,
): Promise<{ text: string; sensor: string; sources: string[] }[]> {
  const inRange = sql`session_id > ${after}::int8 and session_id <= ${last}::int8`;
  return run(sql`
    select text, ${textOfKey(sql`s.sensor`)} as sensor,
      (array_agg(distinct s.src_ip))[1:${ENOUGH_SOURCES}::int4] as sources
    from (
      select session_id, key as text from facts
      where ${inRange} and dimension = ${codeOf('client_version')} and key = any(${texts}::text[])
      union all
      select session_id, attempt_username from attempts where ${inRange} and attempt_username = any(${texts}::text[])
      union all
      select session_id, attempt_password from attempts where ${inRange} and attempt_password = any(${texts}::text[])
    ) sent join sessions s on s.id = sent.session_id
    group by text, s.sensor`);
}

/**
 * The public addresses that many sources sent to one sensor, and that are neither hidden nor published on purpose. It
 * reads the latest `mostSessions` in short steps, and none while the stored counts show no such address.
 */
export async function findExposedAddresses(database: Database, mostSessions: number): Promise<ExposedAddress[]> {
  const run = runOn(database.sql);
  const [candidates, [store]] = await Promise.all([
    readCandidates(run),
    run<{ settings: Settings; last: number }>(sql`select settings, last_session_id::float8 as last from store`),
  ]);
  for (const { address, hidden } of store!.settings.sensors) {
    for (const settled of [address ?? '', ...hidden]) candidates.delete(settled);
  }
  const exposed: ExposedAddress[] = [];
  const senders = new Map<string, Set<string>>();
  const oldest = Math.max(0, store!.last - mostSessions);
  for (let last = store!.last; last > oldest && candidates.size > 0; last -= SESSIONS_A_STEP) {
    const sent = await readSenders(run, [...candidates.values()].flat(), last - SESSIONS_A_STEP, last);
    for (const { text, sensor, sources } of sent) {
      const address = addressIn(text)!;
      const pair = `${address} ${sensor}`;
      senders.set(pair, new Set([...(senders.get(pair) ?? []), ...sources]));
      if (senders.get(pair)!.size >= ENOUGH_SOURCES && candidates.delete(address)) exposed.push({ address, sensor });
    }
  }
  return exposed.sort((a, b) => (a.address < b.address ? -1 : 1));
}
