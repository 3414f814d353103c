import type { CowrieEvent } from '../../domain/session/event.js';
import type { Locate } from '../../domain/location.js';
import { saveBookmarks, type Bookmark } from './bookmarks.js';
import { checkRelabellingAgainstScopes } from '../admin/scopes.js';
import type { Database } from '../engine/database.js';
import { runOn } from '../sql.js';
import { PendingWrites } from './pending-writes.js';
import { SessionAssembler } from './assembler.js';
import { dropRepeats, findStored, groupEvents, reachedSessions } from './groups.js';
import { nameSessions } from './names.js';
import { RowBuilder } from './row-builder.js';
import { loggedTargets, noteAddresses, noteSensors } from './logged-sensors.js';
import { refold } from './refold.js';
import { inWriteTransaction } from './transaction.js';

export interface Batch {
  events: readonly CowrieEvent[];
  /** The name to publish these events' sensors under. */
  publishAs?: string;
  /** How far the events' files have been read. */
  bookmarks?: readonly Bookmark[];
  /** False lets pruned sessions back in, for good. */
  keepPrunedOut?: boolean;
  /** The connect events of ignored sessions. What was stored of those before their source was known is deleted. */
  removeSessions?: readonly Pick<CowrieEvent, 'sensor' | 'session' | 'time'>[];
}

export interface Added {
  newEvents: number;
  newSessions: number;
  /** The logged sensor and id, with a NUL between them, of each pruned session that was kept out. */
  prunedSessions: string[];
  prunedEvents: number;
  removedSessions: number;
  /** The sessions that reached a cap in this batch, with what it leaves out. */
  capped: { sensor: string; session: string; what: string }[];
  /** Whether a NAME that is new to a sensor has yet to reach its stored sessions, which `republish` sees to. */
  renamesStoredSessions: boolean;
}

/** Stores events, with the records and counts that follow from them, in one transaction. Repeats change nothing. */
export async function writeBatch(database: Database, batch: Batch, locate: Locate): Promise<Added> {
  const { publishAs } = batch;
  const groups = groupEvents(batch.events);
  const sensors = [...new Set(groups.map((group) => group.sensor))];

  return inWriteTransaction(database, async (connection, state) => {
    const run = runOn(connection);
    const [labels, taken] = await Promise.all([
      noteSensors(run, state, sensors, publishAs),
      findStored(run, groups),
      saveBookmarks(run, batch.bookmarks ?? []),
    ]);
    const relabelled =
      publishAs === undefined ? [] : groups.flatMap(reachedSessions).filter((row) => row.label !== publishAs);
    if (relabelled.length > 0) {
      await checkRelabellingAgainstScopes(run, state.settings, labels, relabelled, publishAs!);
      for (let left = relabelled; left.length > 0;) {
        left = left.slice((await refold(run, state, left, locate, publishAs)).done.length);
      }
      await findStored(run, groups);
    }
    await dropRepeats(run, groups);
    const fresh = groups.filter((group) => group.arrivals.length > 0);

    const writes = new PendingWrites(state);
    const assembler = new SessionAssembler(
      state,
      writes,
      new RowBuilder(state, labels, locate, writes),
      publishAs ?? null,
    );
    await assembler.file(run, fresh);
    await nameSessions(run, assembler.newSessions, taken);
    await Promise.all([writes.write(run), noteAddresses(run, loggedTargets(fresh.flatMap((group) => group.arrivals)))]);
    return {
      newEvents: fresh.reduce((sum, group) => sum + group.arrivals.length, 0),
      newSessions: assembler.newSessions.length,
      prunedSessions: [],
      prunedEvents: 0,
      removedSessions: 0,
      capped: [],
      renamesStoredSessions: publishAs !== undefined && (state.republishing?.sensors ?? null) !== null,
    };
  });
}
