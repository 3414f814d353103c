import { errorCode, errorMessage, isUnavailable } from '../db/engine/errors.js';
import { type Added, writeBatch } from '../db/write/batch.js';
import { republish } from '../db/admin/republish.js';
import { type CowrieEvent, isConnect, recordingNameOf, recordKindOf } from '../domain/session/event.js';
import { persist } from './persist.js';
import type { ImportJob } from './job.js';
import type { ImportStats } from './stats.js';

export interface PendingBatch {
  publishAs?: string;
  events: CowrieEvent[];
  /** Where each event was read. */
  files: string[];
  lines: number[];
  /** Committed together with the events. A value of undefined deletes the bookmark. */
  bookmarks: Map<string, unknown>;
}

/** If this many sessions are refused before any is stored, the fault is the database's and not the events'. */
const MAX_REFUSED_SESSIONS = 10;
/** The SQLSTATE classes that a value can cause: cardinality, data, constraints, size limits and triggers. */
const CAUSED_BY_DATA = /^(?:21|22|23|54|P0)...$/;

function mayBeAnEventsFault(error: unknown): boolean {
  if (isUnavailable(error)) return false;
  if (errorCode(error) !== '') return CAUSED_BY_DATA.test(errorCode(error));
  return error instanceof TypeError || error instanceof RangeError || error instanceof SyntaxError;
}

/**
 * The connect events that IGNORE_SOURCES kept out. The rest of such a session may already be stored, from a later file
 * that was imported first, and must then be removed.
 */
function refusedConnects(events: CowrieEvent[], admitted: CowrieEvent[]): CowrieEvent[] {
  if (admitted.length === events.length) return [];
  const kept = new Set(admitted);
  return events.filter((event) => isConnect(event) && !kept.has(event));
}

function count(stats: ImportStats, added: Added): void {
  stats.newEvents += added.newEvents;
  stats.newSessions += added.newSessions;
  stats.removedSessions += added.removedSessions;
  stats.prunedEvents += added.prunedEvents;
  for (const key of added.prunedSessions) stats.prunedSessions.add(key);
  for (const { sensor, session, what } of added.capped) {
    stats.cappedSessions.add(`${sensor}\0${session}`);
    const warning = `Session ${session} of ${sensor} is past a limit: its ${what} are only in its timeline.`;
    stats.warnOfFirstFew('cap', warning);
  }
}

/**
 * Stores a batch. If the database refuses its content, each half is tried by itself, down to the single events to skip.
 */
export async function storeBatch(job: ImportJob, batch: PendingBatch, onSent: () => void): Promise<void> {
  const { database, locate, stats } = job;
  const { publishAs } = batch;
  const admitted = job.filter.admit(batch.events, batch.bookmarks);
  const bookmarks = [...batch.bookmarks].map(([key, value]) => ({ key, value }));
  const refused = new Map<CowrieEvent, string>();
  const removeSessions = refusedConnects(batch.events, admitted);
  const keepPrunedOut = !job.restoresPruned;
  let [marked, renames] = [false, false];

  async function write(events: CowrieEvent[], bookmarksToSave: typeof bookmarks = []): Promise<void> {
    const last = bookmarksToSave === bookmarks ? { bookmarks, removeSessions } : {};
    const added = await writeBatch(database, { events, publishAs, keepPrunedOut, onSent, ...last }, locate);
    marked = bookmarksToSave === bookmarks;
    renames ||= added.renamesStoredSessions;
    count(stats, added);
  }

  /** Stores these events, or as many as it can. Returns their number plus `storedBefore`. */
  async function narrow(events: CowrieEvent[], storedBefore: number): Promise<number> {
    try {
      await write(events, events === admitted ? bookmarks : []);
      return storedBefore + events.length;
    } catch (error) {
      if (events.length === 0 || !mayBeAnEventsFault(error)) throw error;
      const half = events.length >> 1;
      if (half > 0) return narrow(events.slice(half), await narrow(events.slice(0, half), storedBefore));
      refused.set(events[0]!, errorMessage(error));
      const sessions = storedBefore > 0 ? 0 : new Set([...refused.keys()].map((event) => event.session)).size;
      if (sessions >= MAX_REFUSED_SESSIONS) throw error;
      return storedBefore;
    }
  }

  await persist(job, async () => {
    refused.clear();
    const stored = await narrow(admitted, 0);
    // The bookmarks may move past refused events only if others were stored, which shows that the database works.
    if (stored > 0 && !marked) await write([], bookmarks);
  });
  stats.namesCaptures ||= admitted.some((event) => recordingNameOf(event) ?? recordKindOf(event) === 'malware');
  stats.ignoredEvents += batch.events.length - admitted.length;
  stats.storedEvents += admitted.length - refused.size;
  for (const [event, cause] of refused) {
    const index = batch.events.indexOf(event);
    stats.skip('refused by the database', batch.files[index]!, batch.lines[index]!, cause);
  }
  if (renames) await persist(job, () => republish(database, locate, { signal: job.signal }));
}
