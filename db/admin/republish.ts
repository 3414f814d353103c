// Republishing folds stored sessions again from their events, so that they follow a new release, new settings or new
// rules.
import type { Locate } from '../../domain/location.js';
import type { Database } from '../engine/database.js';
import { deleteReleasedTexts } from '../schema/texts.js';
import { runOn, sql, type Connection, type Run } from '../sql.js';
import { TOUCH_ALL_DAYS } from '../write/feed-days.js';
import { refold } from '../write/refold.js';
import { clearHistory, markFinished, REPUBLISHING_WORK, type StoreState } from '../write/transaction.js';
import { regroup } from './first-release.js';
import { nextSessions, sweepWhile, type SweepOptions } from './sweep.js';

async function finish(run: Run, state: StoreState): Promise<void> {
  if (state.unfinished.includes('hiding')) {
    // The hidden address must also leave the long texts that were replaced, and the files of the column stores.
    await run(deleteReleasedTexts(0));
    state.erased_in = state.version += 1;
  }
  // A column store that was built during the repair may have taken in a set while its members were still lost.
  if (state.unfinished.includes('repair')) clearHistory(state);
  if (state.unfinished.includes('upgrade')) await run(TOUCH_ALL_DAYS);
  state.republishing = null;
  markFinished(state, REPUBLISHING_WORK);
}

/** Does the republishing that was requested, and returns how many sessions changed. */
export async function republish(database: Database, locate: Locate, options: SweepOptions = {}): Promise<number> {
  let total = 0;
  async function takeStep(connection: Connection, state: StoreState): Promise<void> {
    const [run, sweep] = [runOn(connection), state.republishing!];
    const ofSensors = sweep.sensors ? sql`logged_sensor = any(${sweep.sensors}::text[])` : sql`true`;
    const { rows, reached } = await nextSessions(run, sweep, ofSensors);
    const { changed, done } = await refold(run, state, rows, locate);
    if (sweep.fromSchema1) await regroup(run, state, done, locate);
    total += changed;
    sweep.after = done.length < rows.length ? done.at(-1)!.id : reached;
    if (sweep.after >= sweep.last) await finish(run, state);
  }
  await sweepWhile(database, (state) => state.republishing !== null, takeStep, options);
  return total;
}
