import { isDeepStrictEqual } from 'node:util';
import type { Locate } from '../../domain/location.js';
import { addressHider } from '../../domain/sensors/hiding.js';
import type { StoredEvent } from '../../domain/session/event.js';
import { canExtend, type Fold } from '../../domain/session/fold.js';
import { streamEvents } from '../schema/events-stream.js';
import { loadEvents, ofSessions } from '../schema/events.js';
import type { Row } from '../schema/tables.js';
import type { Run } from '../sql.js';
import { joinFolds } from './extend.js';
import { readLabels } from './logged-sensors.js';
import { PendingWrites } from './pending-writes.js';
import { RowBuilder } from './row-builder.js';
import { BYTES_A_SLICE, inSlices, sizesOf } from './sizes.js';
import { loadStoredSessions } from './stored-session.js';
import type { StoreState } from './transaction.js';

/** `streamEvents` gives about a megabyte at a time. */
const BATCHES_A_PIECE = 4;

async function* piecesOf(run: Run, id: number): AsyncIterable<StoredEvent[]> {
  let batches: StoredEvent[][] = [];
  for await (const batch of streamEvents((work) => work(run), [id], { version: Infinity })) {
    if (batches.push(batch.map(({ event }) => event)) < BATCHES_A_PIECE) continue;
    yield batches.flat();
    batches = [];
  }
  if (batches.length > 0) yield batches.flat();
}

/** Whether a pending change of hidden addresses shows in these events. It may show nowhere but in the timeline. */
function mentionTest({ republishing }: StoreState): (events: StoredEvent[]) => boolean {
  if (!republishing?.addresses) return () => false;
  const blank = addressHider(new Map(republishing.addresses.map((address) => [address, ''])));
  return (events) => events.some(({ fields }) => !isDeepStrictEqual(blank(fields), fields));
}

/** Undefined where a later piece changes what the earlier ones mean, as a late connect does. Cowrie logs none such. */
async function foldInPieces(
  builder: RowBuilder,
  pieces: AsyncIterable<StoredEvent[]>,
  note: (events: StoredEvent[]) => void,
): Promise<Fold | undefined> {
  let whole: Fold | undefined;
  for await (const events of pieces) {
    note(events);
    if (whole && !canExtend(whole.summary, events)) return undefined;
    const added = builder.fold(events, whole?.summary, whole?.commands.join('\n'));
    whole = whole ? joinFolds(whole, added) : added;
  }
  return whole;
}

export interface Refolded {
  /** How many sessions changed. */
  changed: number;
  /** The rows that were folded, from the start of those given: as many as fit in memory, and at least one. */
  done: Row<'sessions'>[];
}

/** Folds sessions again from their events, and writes those that differ. `label` replaces theirs. */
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
  for (const row of done) {
    let [eventCount, timelineDiffers] = [0, false];
    const note = (events: StoredEvent[]): void => {
      eventCount += events.length;
      timelineDiffers ||= mentionsAddress(events);
    };
    let folded = isHuge ? await foldInPieces(builder, piecesOf(run, row.id), note) : undefined;
    if (!folded) {
      const events = (loaded ?? (await loadEvents(run, ofSessions(ids)))).get(row.id)!;
      eventCount = 0;
      note(events);
      folded = builder.fold(events);
    }
    const [before, after] = [
      stored.get(row.id)!,
      builder.build({ ...row, label: label ?? row.label }, folded, eventCount, row),
    ];
    if (timelineDiffers) writes.put(before, after);
    else writes.putIfDifferent(before, after);
  }
  await writes.write(run);
  return { changed: writes.size, done };
}
