import { allOf, type Condition } from '../../domain/query/condition.js';
import { InputError } from '../../domain/errors.js';
import type { Database } from '../engine/database.js';
import { compile } from '../read/compile.js';
import { runOn, sql, type Fragment } from '../sql.js';
import { PendingWrites } from '../write/pending-writes.js';
import { loadStoredSessions } from '../write/stored-session.js';
import { nextSessions, SESSIONS_A_STEP } from './sweep.js';
import { planFor } from '../engine/planner.js';
import { inWriteTransaction } from '../write/transaction.js';

/** A session goes if it satisfies all that is given. */
export interface PruneCriteria {
  /** Seconds since 1970; a session that began at that second stays. */
  before?: number;
  sourceRanges?: string[];
}

export interface Pruned {
  sessions: number;
  attempts: number;
  malware: number;
  events: number;
}

function conditionOf({ before, sourceRanges = [] }: PruneCriteria): Fragment {
  const tests: Condition[] = [];
  if (before !== undefined) tests.push({ kind: 'test', field: 'timestamp', operator: '<', value: before });
  if (sourceRanges.length > 0) tests.push({ kind: 'test', field: 'src_ip', operator: 'within', ranges: sourceRanges });
  if (tests.length === 0) throw new InputError('Say which sessions to prune: by time, by source, or both.');
  return compile(allOf(tests), 'session');
}

async function deleteSessions(database: Database, condition: Fragment): Promise<Pruned> {
  const pruned: Pruned = { sessions: 0, attempts: 0, malware: 0, events: 0 };
  for (let after: number | undefined = 0; after !== undefined;) {
    after = await inWriteTransaction(database, async (connection, state): Promise<number | undefined> => {
      const run = runOn(connection);
      const next = sql`select s.id from sessions s where s.id > ${after!} and ${condition} order by s.id limit ${SESSIONS_A_STEP}`;
      const rows = await nextSessions(run, sql`id = any(array(${next}))`);
      const writes = new PendingWrites(state);
      for (const session of (await loadStoredSessions(run, rows)).values()) {
        writes.delete(session);
        pruned.sessions += 1;
        pruned.attempts += session.row.attempt_count;
        pruned.malware += session.row.malware_count;
        pruned.events += session.row.event_count;
      }
      await writes.write(run);
      return rows.at(-1)?.id;
    });
  }
  await inWriteTransaction(database, async (connection) => {
    await planFor(connection, 'tables');
    await connection`
      with used as materialized (select distinct unnest(payloads) as hash from packs)
      delete from payloads where not exists (select from used where used.hash = payloads.hash)`;
  });
  return pruned;
}

/** Deletes sessions with all that belongs to them; unless `confirmed`, only says what would go. */
export async function prune(
  database: Database,
  criteria: PruneCriteria,
  { confirmed }: { confirmed: boolean },
): Promise<Pruned> {
  const condition = conditionOf(criteria);
  if (confirmed) return deleteSessions(database, condition);
  const [counted] = await runOn(database.sql)<Pruned>(sql`
    select count(*)::float8 as sessions, coalesce(sum(attempt_count), 0)::float8 as attempts,
      coalesce(sum(malware_count), 0)::float8 as malware, coalesce(sum(event_count), 0)::float8 as events
    from sessions s where ${condition}`);
  return counted!;
}
