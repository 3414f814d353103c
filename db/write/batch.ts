import type { Locate } from '../../domain/location.js';
import { hiderOf } from '../../domain/sensors/settings.js';
import type { CowrieEvent } from '../../domain/session/event.js';
import { sourceOf } from '../../domain/session/grouping.js';
import { checkRelabellingAgainstScopes } from './scopes.js';
import type { Database } from '../engine/database.js';
import { ANY_OWNER, NAMES_RECORDING, OWNER_OF_SESSION } from '../schema/captures.js';
import { selectRows, type Row } from '../schema/tables.js';
import { runOn, sql, type Run } from '../sql.js';
import { SessionAssembler, type Assembled } from './assembler.js';
import { saveBookmarks, type Bookmark } from './bookmarks.js';
import { findStored, groupEvents, reachedSessions, storedUnder, type Group } from './groups.js';
import { deleteIgnored } from './ignored.js';
import { noteSensors, type Labels } from './logged-sensors.js';
import { findPruned, forgetPruned, prunedArrivals } from './pruned.js';
import { refold } from './refold.js';
import { inWriteTransaction, type StoreState } from './transaction.js';
import { joinUnnamedCopies, type SourceOf } from './unnamed-copies.js';

export interface Batch {
  events: readonly CowrieEvent[];
  /** The name to publish these events' sensors under. */
  publishAs?: string;
  /** How far the events' files have been read. */
  bookmarks?: readonly Bookmark[];
  /** False imports pruned sessions again, and forgets that they were pruned. */
  keepPrunedOut?: boolean;
  /** The connect events of ignored sessions. What was stored of those before their source was known is deleted. */
  removeSessions?: readonly CowrieEvent[];
  /** Called when the rows have been sent, and the database is writing them. */
  onSent?(): void;
}

export interface Added extends Assembled {
  /** The logged sensor and id, with a NUL between them, of each pruned session that was kept out. */
  prunedSessions: string[];
  prunedEvents: number;
  removedSessions: number;
  /** Whether a sensor was given a new label, which `republish` has yet to apply to its stored sessions. */
  renamesStoredSessions: boolean;
}

function shownSourceOf({ settings }: StoreState): SourceOf {
  const hide = hiderOf(settings);
  return hide ? (event) => sourceOf({ ...event, fields: hide({ src_ip: event.fields.src_ip }) }) : sourceOf;
}

/**
 * Recordings that were read under a NAME follow their sessions to another. They are copied, since other sessions may
 * still name them. Returns the names, for `dropUnnamedRecordings`.
 */
async function copyRecordings(run: Run, rows: Row<'sessions'>[], label: string): Promise<string[]> {
  await run(sql`
    insert into recordings (started_at, file_bytes, name, owner, ending, frames)
    select r.started_at, file_bytes, r.name, ${label}::text, ending, frames from recordings r
    where (r.name, r.owner) in (
      select unnest(s.recordings), ${OWNER_OF_SESSION} from sessions s where s.id = any(${rows.map((row) => row.id)}::int8[]))
      and r.owner <> ${ANY_OWNER}::text
    on conflict do nothing`);
  return [...new Set(rows.flatMap((row) => row.recordings ?? []))];
}

const dropUnnamedRecordings = (run: Run, names: string[]): Promise<unknown> =>
  run(sql`delete from recordings r
    where name = any(${names}::uuid[]) and not exists (select from sessions s where ${NAMES_RECORDING} offset 0)`);

/** When a log is read again under another NAME=PATH, its stored sessions take that NAME as their label. */
async function relabel(
  run: Run,
  state: StoreState,
  groups: Group[],
  label: string,
  labels: Labels,
  locate: Locate,
): Promise<void> {
  const rows = groups.flatMap((group) =>
    group.label === undefined
      ? []
      : reachedSessions(group).filter((row) => row.label !== label && row.logged_sensor === group.sensor),
  );
  if (rows.length === 0) return;
  await checkRelabellingAgainstScopes(run, state.settings, labels, rows, label);
  const recordings = await copyRecordings(run, rows, label);
  for (let left = rows; left.length > 0;)
    left = left.slice((await refold(run, state, left, locate, label)).done.length);
  await dropUnnamedRecordings(run, recordings);
  const saved = await run<Row<'sessions'>>(
    sql`${selectRows('sessions')} where id = any(${rows.map((row) => row.id)}::int8[])`,
  );
  const byId = new Map(saved.map((row) => [row.id, row]));
  for (const group of groups) group.stored = group.stored.map((row) => byId.get(row.id) ?? row);
}

/** Stores events, with the records and counts that follow from them, in one transaction. None is stored twice. */
export async function writeBatch(database: Database, batch: Batch, locate: Locate): Promise<Added> {
  const { publishAs, keepPrunedOut = true } = batch;
  const arriving = groupEvents(batch.events, publishAs);
  const ids = arriving.map((group) => group.session);

  return inWriteTransaction(database, async (connection, state) => {
    const run = runOn(connection);
    const shownSource = shownSourceOf(state);
    const removedSessions = await deleteIgnored(run, state, batch.removeSessions ?? [], shownSource);
    const [{ byId, takenNames }, prunedMarks] = await Promise.all([
      findStored(run, ids),
      findPruned(run, ids),
      saveBookmarks(run, batch.bookmarks ?? []),
    ]);
    const pruned = new Map<CowrieEvent, Row<'pruned_sessions'>>();
    for (const group of arriving) {
      group.stored = storedUnder(byId, group);
      if (!prunedMarks.has(group.session)) continue;
      for (const [event, mark] of prunedArrivals(group, prunedMarks.get(group.session)!, byId, shownSource))
        pruned.set(event, mark);
      if (keepPrunedOut) group.arrivals = group.arrivals.filter((event) => !pruned.has(event));
    }
    const reachedMarks = [...new Set(pruned.values())];
    if (!keepPrunedOut) await forgetPruned(run, reachedMarks);

    const admitted = arriving.filter((group) => group.arrivals.length > 0);
    const groups = joinUnnamedCopies(admitted, byId, shownSource);
    const labels = await noteSensors(run, state, groups, publishAs);
    if (publishAs !== undefined) await relabel(run, state, groups, publishAs, labels, locate);
    const assembler = new SessionAssembler(run, state, { labels, locate, takenNames, onSent: batch.onSent });
    await assembler.assemble(groups);
    return {
      ...assembler.result,
      prunedSessions: keepPrunedOut ? reachedMarks.map((mark) => `${mark.logged_sensor}\0${mark.logged_session}`) : [],
      prunedEvents: keepPrunedOut ? pruned.size : 0,
      removedSessions,
      renamesStoredSessions: publishAs !== undefined && Boolean(state.republishing?.sensors),
    };
  });
}
