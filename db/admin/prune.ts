import { InputError } from '../../domain/errors.js';
import type { Database } from '../engine/database.js';
import { planFor } from '../engine/planner.js';
import { liftTimeLimits } from '../engine/time-limits.js';
import { IS_UNNAMED_RECORDING, IS_UNNAMED_SAMPLE } from '../schema/captures.js';
import { deleteReleasedTexts } from '../schema/texts.js';
import { runOn, sql, type Connection, type Fragment } from '../sql.js';
import { PendingWrites } from '../write/pending-writes.js';
import { rememberPruned } from '../write/pruned.js';
import { loadStoredSessions } from '../write/stored-session.js';
import {
  inWriteTransaction,
  markFinished,
  markUnfinished,
  type PruneCriteria,
  type StoreState,
} from '../write/transaction.js';
import { nextSessions, sweepWhile, type SweepOptions } from './sweep.js';

export interface Pruned {
  sessions: number;
  attempts: number;
  malware: number;
  events: number;
}

function conditionOf({ before, sourceRanges = [] }: PruneCriteria): Fragment {
  const tests: Fragment[] = [];
  if (before !== undefined) tests.push(sql`started_at < ${before}::int8`);
  if (sourceRanges.length > 0) tests.push(sql`nullif(src_ip, '')::inet <<= any(${sourceRanges}::text[]::inet[])`);
  if (tests.length === 0) throw new InputError('Say which sessions to prune: by time, by source, or both.');
  return sql`and`.join(tests);
}

async function takeStep(connection: Connection, state: StoreState): Promise<void> {
  const [run, pruning] = [runOn(connection), state.pruning[0]];
  if (!pruning) return deleteLeftovers(connection, state);
  const { rows, reached } = await nextSessions(run, pruning, conditionOf(pruning));
  await rememberPruned(run, rows);
  const writes = new PendingWrites(state);
  for (const session of (await loadStoredSessions(run, rows)).values()) writes.delete(session);
  await writes.write(run);
  pruning.after = reached;
  state.pruning = state.pruning.filter(({ after, last }) => after < last);
}

/**
 * Sessions share payloads, texts, traits, samples and recordings. So the last step of a prune deletes those that no session has any more.
 */
async function deleteLeftovers(connection: Connection, state: StoreState): Promise<void> {
  await connection`${deleteReleasedTexts(0)}`;
  await planFor(connection, 'tables');
  await connection`
    with used as materialized (select distinct unnest(payloads) as hash from packs)
    delete from payloads where not exists (select from used where used.hash = payloads.hash)`;
  await connection`
    with used as materialized (select distinct traits as hash from sessions)
    delete from traits where not exists (select from used where used.hash = traits.hash)`;
  await connection`delete from samples where ${IS_UNNAMED_SAMPLE}`;
  await connection`delete from recordings r where ${IS_UNNAMED_RECORDING}`;
  markFinished(state, ['prune']);
}

/** Does the prunes that were requested. */
export const finishPruning = (database: Database, options: SweepOptions = {}): Promise<void> =>
  sweepWhile(database, (state) => state.unfinished.includes('prune'), takeStep, options);

/** Deletes sessions with all that belongs to them. Without `confirmed`, it only counts what would be deleted. */
export async function prune(
  database: Database,
  criteria: PruneCriteria,
  { confirmed, ...options }: SweepOptions & { confirmed: boolean },
): Promise<Pruned> {
  const condition = conditionOf(criteria);
  const { last, ...counted } = await database.sql.begin('read only', async (connection) => {
    await liftTimeLimits(connection);
    const [row] = await connection<[Pruned & { last: number }]>`
      select count(*)::float8 as sessions, coalesce(sum(attempt_count), 0)::float8 as attempts,
        coalesce(sum(malware_count), 0)::float8 as malware, coalesce(sum(event_count), 0)::float8 as events,
        coalesce(max(id), 0)::float8 as last
      from sessions where ${condition}`;
    return row;
  });
  if (!confirmed) return counted;
  if (counted.sessions > 0) {
    await inWriteTransaction(database, async (_connection, state) => {
      state.pruning.push({ ...criteria, after: 0, last });
      markUnfinished(state, 'prune');
    });
  }
  await finishPruning(database, options);
  return counted;
}
