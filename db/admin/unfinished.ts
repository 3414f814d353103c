import type { Locate } from '../../domain/location.js';
import { BUILT_IN_RULES_ID } from '../../domain/tags/tagger.js';
import type { Database } from '../engine/database.js';
import { deleteReleasedTexts, releasedFor } from '../schema/texts.js';
import { runOn, sql } from '../sql.js';
import { inWriteTransaction, markFinished, requestRepublishing, type StoreState } from '../write/transaction.js';
import { finishSamples } from './captures.js';
import { finishPruning } from './prune.js';
import { republish } from './republish.js';
import type { SweepOptions } from './sweep.js';

type Progress = Pick<StoreState, 'unfinished' | 'republishing' | 'pruning'> & { last_change: string | null };

/** What is unfinished and how far it is. It changes with each step, so it also tells whether anyone is at work. */
export async function readProgress(database: Database): Promise<Progress> {
  const [progress] = await database.sql<[Progress]>`
    select unfinished, republishing, pruning, case when unfinished && '{locations,samples}' then last_change end as last_change
    from store`;
  return progress;
}

/** Asks for stored sessions to be tagged again if they were tagged by another release's built-in rules. */
async function noteBuiltInRules(database: Database): Promise<void> {
  if ((await database.sql`select from store where built_in_rules <> ${BUILT_IN_RULES_ID}`).length === 0) return;
  await inWriteTransaction(database, async (_connection, state) => {
    if (state.built_in_rules !== BUILT_IN_RULES_ID) requestRepublishing(state, 'tags');
    state.built_in_rules = BUILT_IN_RULES_ID;
  });
}

/** Finishes the work that any process has begun, and returns how many sessions changed. */
export async function finishWork(database: Database, locate: Locate, options: SweepOptions = {}): Promise<number> {
  await noteBuiltInRules(database);
  // Pruning comes first, because it leaves fewer sessions to fold.
  await finishPruning(database, options);
  await finishSamples(database, locate, options);
  return republish(database, locate, options);
}

/**
 * Takes `locations` off the list of unfinished work, since only a process with the location databases could finish it.
 * If such a process is still at work after all, its next step lists the work again.
 */
export async function dropAbandonedLocating(database: Database): Promise<void> {
  await inWriteTransaction(database, async (_connection, state) => markFinished(state, ['locations']));
}

/** Deletes the long texts that no record has had for some time. Writes do this too, but a quiet store has no writes. */
export async function deleteExpiredTexts(database: Database): Promise<void> {
  const expired = await runOn(database.sql)(sql`select from texts where ${releasedFor()} limit 1`);
  if (expired.length > 0) await inWriteTransaction(database, (connection) => connection`${deleteReleasedTexts()}`);
}
