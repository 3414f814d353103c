import type { Database } from '../../db/engine/database.js';
import type { LoggedEvent } from '../../ingest/demo/transcript.js';

const MOST_EVENTS = 20_000;
const WARM_UP_EVENTS = 500;

/** Events a second with one committed INSERT each, into an empty table with one index, and with no counts kept. */
export async function insertRate({ sql }: Database, traffic: Iterable<LoggedEvent>, seconds: number): Promise<number> {
  const lines: string[] = [];
  for (const event of traffic) if (lines.push(JSON.stringify(event)) === MOST_EVENTS) break;
  await sql`create table logged_events (session text, eventid text, time timestamptz, line text)`;
  await sql`create index on logged_events (session)`;
  async function insert(line: string): Promise<void> {
    const { session, eventid, timestamp } = JSON.parse(line) as Record<string, string>;
    await sql`insert into logged_events values (${session!}, ${eventid!}, ${timestamp!}, ${line})`;
  }

  for (const line of lines.slice(0, WARM_UP_EVENTS)) await insert(line);
  const start = performance.now();
  let count = 0;
  while (count < lines.length && performance.now() - start < seconds * 1000) await insert(lines[count++]!);
  return (1000 * count) / (performance.now() - start);
}
