import { isConnect, type CowrieEvent } from '../../domain/session/event.js';
import type { Summary } from '../../domain/session/fold.js';
import { sourceOf } from '../../domain/session/grouping.js';
import { loadEvents, ofSessions } from '../schema/events.js';
import type { Row } from '../schema/tables.js';
import type { Run } from '../sql.js';
import { findStored, storedUnder } from './groups.js';
import { PendingWrites } from './pending-writes.js';
import { loadStoredSessions } from './stored-session.js';
import { markUnfinished, type StoreState } from './transaction.js';
import type { SourceOf } from './unnamed-copies.js';

async function hasConnect(run: Run, { id, summary }: Row<'sessions'>): Promise<boolean> {
  if (summary !== null) return (JSON.parse(summary) as Summary).connectedAt !== undefined;
  return (await loadEvents(run, ofSessions([id]), () => false)).get(id)!.some(isConnect);
}

/** Deletes what was stored of ignored sessions before their connect events told their source. Returns how many. */
export async function deleteIgnored(
  run: Run,
  state: StoreState,
  connects: readonly CowrieEvent[],
  shownSource: SourceOf,
): Promise<number> {
  if (connects.length === 0) return 0;
  const { byId } = await findStored(
    run,
    connects.map((connect) => connect.session),
  );
  const later = connects.flatMap((connect) =>
    storedUnder(byId, connect).filter(
      (row) =>
        row.started_at >= Math.floor(connect.time / 1e6) &&
        ['', sourceOf(connect), shownSource(connect)].includes(row.src_ip),
    ),
  );
  const rows: Row<'sessions'>[] = [];
  for (const row of new Set(later)) if (!(await hasConnect(run, row))) rows.push(row);
  if (rows.length === 0) return 0;
  const writes = new PendingWrites(state);
  for (const session of (await loadStoredSessions(run, rows)).values()) writes.delete(session);
  await writes.write(run);
  // Their payloads and texts go as a prune's do.
  markUnfinished(state, 'prune');
  return rows.length;
}
