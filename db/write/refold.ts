import { isDeepStrictEqual } from 'node:util';
import type { Locate } from '../../domain/location.js';
import { addressHider } from '../../domain/sensors/hiding.js';
import type { StoredEvent } from '../../domain/session/event.js';
import type { Fold } from '../../domain/session/fold.js';
import { loadEvents, ofSessions } from '../schema/events.js';
import type { Row } from '../schema/tables.js';
import type { Run } from '../sql.js';
import { readLabels } from './logged-sensors.js';
import { PendingWrites } from './pending-writes.js';
import { foldStored } from './huge-sessions.js';
import { RowBuilder } from './row-builder.js';
import { BYTES_A_SLICE, inSlices, sizesOf } from './sizes.js';
import { loadStoredSessions } from './stored-session.js';
import type { StoreState } from './transaction.js';

/**
 * Makes a test of whether events mention an address that is being hidden or shown again. Such a session has changed
 * even if its rows have not, because its timeline differs.
 */
function mentionTest({ republishing }: StoreState): (events: StoredEvent[]) => boolean {
  if (!republishing?.addresses) return () => false;
  const blank = addressHider(new Map(republishing.addresses.map((address) => [address, ''])));
  return (events) => events.some(({ fields }) => !isDeepStrictEqual(blank(fields), fields));
}

export interface Refolded {
  /** How many sessions changed. */
  changed: number;
  /** The sessions that were folded: the first of those given, as many as fit in memory and at least one. */
  done: Row<'sessions'>[];
}

/**
 * Folds stored sessions again from their events, and writes those that come out differently. A `label` replaces theirs.
 */
export async function refold(
  run: Run,
  state: StoreState,
  rows: Row<'sessions'>[],
  locate: Locate,
  label?: string,
): Promise<Refolded> {
  const sizes = await sizesOf(run, rows);
  const [done = []] = inSlices(rows, (row) => sizes.get(row.id)!);
  if (done.length === 0) return { changed: 0, done };
  const ids = done.map((row) => row.id);
  const isHuge = sizes.get(ids[0]!)! > BYTES_A_SLICE;
  const [stored, loaded, labels] = await Promise.all([
    loadStoredSessions(run, done),
    isHuge ? undefined : loadEvents(run, ofSessions(ids)),
    readLabels(run, [...new Set(done.map((row) => row.logged_sensor))]),
  ]);
  const writes = new PendingWrites(state);
  const builder = new RowBuilder(state, labels, locate, writes);
  const mentionsAddress = mentionTest(state);
  const refolded: { folded: Fold; eventCount: number; timelineDiffers: boolean }[] = [];
  for (const row of done) {
    let [eventCount, timelineDiffers] = [0, false];
    const note = (events: StoredEvent[]): void => {
      eventCount += events.length;
      timelineDiffers ||= mentionsAddress(events);
    };
    const events = loaded?.get(row.id);
    if (events) note(events);
    const folded = events ? builder.fold(events) : await foldStored(run, builder, row.id, note);
    refolded.push({ folded, eventCount, timelineDiffers });
  }
  await builder.addSamples(
    run,
    refolded.map(({ folded }) => folded),
  );
  for (const [place, row] of done.entries()) {
    const { folded, eventCount, timelineDiffers } = refolded[place]!;
    const before = stored.get(row.id)!;
    const after = builder.build({ ...row, label: label ?? row.label }, folded, eventCount, row);
    if (timelineDiffers) writes.put(before, after);
    else writes.putIfDifferent(before, after);
  }
  await writes.write(run);
  return { changed: writes.size, done };
}
