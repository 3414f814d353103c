// Work on many stored sessions goes in short transactions, so that imports and requests get their turn.
import type { Locate } from '../../domain/location.js';
import { loadEvents, ofSessions } from '../schema/events.js';
import { sql, type Fragment, type Run } from '../sql.js';
import { PendingWrites } from '../write/pending-writes.js';
import { RowBuilder } from '../write/row-builder.js';
import { readLabels } from '../write/logged-sensors.js';
import { loadStoredSessions } from '../write/stored-session.js';
import { selectRows, type Row } from '../schema/tables.js';
import type { StoreState } from '../write/transaction.js';

export const SESSIONS_A_STEP = 2000;
const EVENTS_A_STEP = 20_000;

/** The first sessions by id that satisfy a condition on `sessions`: as many as one transaction should take. */
export async function nextSessions(run: Run, condition: Fragment): Promise<Row<'sessions'>[]> {
  const rows = await run<Row<'sessions'>>(sql`
    ${selectRows('sessions')} where ${condition} order by sessions.id limit ${SESSIONS_A_STEP}`);
  let events = 0;
  return rows.filter((row, place) => (events += row.event_count) <= EVENTS_A_STEP || place === 0);
}

/** Folds sessions again from their events, and writes those that differ. Returns how many did. `label` replaces theirs. */
export async function refold(
  run: Run,
  state: StoreState,
  rows: Row<'sessions'>[],
  locate: Locate,
  label?: string,
): Promise<number> {
  const [stored, events, labels] = await Promise.all([
    loadStoredSessions(run, rows),
    loadEvents(run, ofSessions(rows.map((row) => row.id))),
    readLabels(run, [...new Set(rows.map((row) => row.logged_sensor))]),
  ]);
  const writes = new PendingWrites(state);
  const builder = new RowBuilder(state, labels, locate, writes);
  for (const row of rows) {
    const own = events.get(row.id)!;
    writes.putIfDifferent(
      stored.get(row.id)!,
      builder.build({ ...row, label: label ?? row.label }, builder.fold(own), own.length, row),
    );
  }
  await writes.write(run);
  return writes.size;
}
