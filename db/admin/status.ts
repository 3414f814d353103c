import type { Database } from '../engine/database.js';
import { sql, type Run } from '../sql.js';

/** In seconds since 1970; undefined for a store with no session. */
export async function latestSessionTime(database: Database): Promise<number | undefined> {
  const [row] = await database.sql<{ latest: number | null }[]>`select max(started_at)::float8 as latest from sessions`;
  return row!.latest ?? undefined;
}

/** Changes with every write that changes an answer. */
export async function readVersion(run: Run): Promise<string> {
  const [row] = await run<{ version: string }>(sql`select version from store`);
  return row!.version;
}
