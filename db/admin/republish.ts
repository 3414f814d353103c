import type { Locate } from '../../domain/location.js';
import type { Database } from '../engine/database.js';
import { runOn, sql } from '../sql.js';
import { nextSessions, refold } from './sweep.js';
import { deleteReleasedTexts } from '../schema/texts.js';
import { clearHistory, inWriteTransaction, markFinished, readState, REPUBLISHING_WORK } from '../write/transaction.js';

export interface RepublishOptions {
  onProgress?(done: number, total: number): void;
  signal?: AbortSignal;
}

/**
 * Brings stored sessions in line with changed settings, and returns how many changed. How far it got is stored with
 * each step, so any process can finish what another began.
 */
export async function republish(database: Database, locate: Locate, options: RepublishOptions = {}): Promise<number> {
  let changed = 0;
  let state = await readState(runOn(database.sql));
  while (state.republishing && !options.signal?.aborted) {
    state = await inWriteTransaction(database, async (connection, locked) => {
      if (!locked.republishing) return locked;
      const run = runOn(connection);
      const { after, sensors } = locked.republishing;
      const ofSensors = sensors ? sql`logged_sensor = any(${sensors}::text[])` : sql`true`;
      const rows = await nextSessions(run, sql`id > ${after} and ${ofSensors}`);
      if (rows.length > 0) changed += await refold(run, locked, rows, locate);
      locked.republishing = rows.length > 0 ? { ...locked.republishing, after: rows.at(-1)!.id } : null;
      if (!locked.republishing) {
        if (locked.unfinished.includes('hiding')) {
          clearHistory(locked);
          await run(deleteReleasedTexts(0));
        }
        markFinished(locked, REPUBLISHING_WORK);
      }
      return locked;
    });
    options.onProgress?.(state.republishing?.after ?? state.last_session_id, state.last_session_id);
  }
  return changed;
}
