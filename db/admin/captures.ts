// Finds out which captured files the stored sessions name, and keeps those.
import type { Sample } from '../../domain/captures/sample.js';
import type { Recording } from '../../domain/captures/ttylog.js';
import type { Locate } from '../../domain/location.js';
import type { Database } from '../engine/database.js';
import { planFor } from '../engine/planner.js';
import { liftTimeLimits } from '../engine/time-limits.js';
import { ANY_OWNER, NAMES_RECORDING, OWNER_OF_SESSION, recordingKeyOf } from '../schema/captures.js';
import { givenRows, selectRows, type Row } from '../schema/tables.js';
import { codeOf, keyOf } from '../schema/terms.js';
import { runOn, sql, type Connection, type Run } from '../sql.js';
import { refold } from '../write/refold.js';
import { inWriteTransaction, markFinished, markUnfinished, type StoreState } from '../write/transaction.js';
import { SESSIONS_A_STEP, sweepWhile, type SweepOptions } from './sweep.js';

export interface CapturedFile {
  /** Its base name, or undefined if it cannot be a recording. */
  name: string | undefined;
  hash: string;
  size: number;
}

/** What the stored sessions make of a file. */
export interface Claim {
  /** Set if a session delivered it. */
  sample?: { isStored: boolean; isPiped: boolean };
  /** Set if a session names it as a recording: the owners that it is still to be stored for. */
  owners?: string[];
  /** Whether no later session can need the recording stored for another owner. */
  isSettled?: boolean;
}

export interface Kept {
  samples: Sample[];
  recordings: { name: string; owner: string; fileBytes: number; recording: Recording }[];
}

export type CaptureCounts = Record<'samples' | 'recordings', number>;

function read<Result>(
  database: Database,
  plans: 'keys' | 'tables',
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  const result = database.sql.begin('read only', async (connection) => {
    await Promise.all([liftTimeLimits(connection), planFor(connection, plans)]);
    return [await work(runOn(connection))] as const;
  });
  return result.then(([done]) => done);
}

/** One claim for each file. With a `label`, only that sensor's sessions can name a recording. */
export async function claimFiles(
  database: Database,
  files: CapturedFile[],
  label: string | undefined,
): Promise<Claim[]> {
  const keys = files.map(({ name }) => (name === undefined ? null : recordingKeyOf(name)));
  const naming = sql`from sessions s where s.recordings @> array[given.name]`;
  const owners =
    label === undefined
      ? sql`select ${ANY_OWNER}::text as owner where exists (select ${naming})`
      : sql`select distinct ${OWNER_OF_SESSION} as owner ${naming}
          and (${OWNER_OF_SESSION} = ${label}::text or s.sensor = ${keyOf(label)}::text)`;
  const [samples, recordings] = await read(database, 'keys', (run) =>
    Promise.all([
      run<NonNullable<Claim['sample']> & { place: number }>(sql`
        select place::int4, stored.hash is not null as "isStored", stored.hash is null and exists (
          select from malware where malware_hash = given.hash and malware_delivered = 'true' and malware_type = 'redir'
        ) as "isPiped"
        from unnest(${files.map(({ hash }) => hash)}::text[]) with ordinality as given (hash, place)
        join terms on dimension = ${codeOf('malware_hash')} and key = given.hash
        left join samples stored on stored.hash = given.hash`),
      // A damaged recording may have been read while it was being copied, so a larger file of its name replaces it.
      run<{ place: number; owner: string; isStored: boolean }>(sql`
        select place::int4, named.owner, exists (
          select from recordings r where r.name = given.name and r.owner = named.owner
            and (ending <> 'damaged' or file_bytes >= given.size)) as "isStored"
        from unnest(${keys}::uuid[], ${files.map(({ size }) => size)}::int8[]) with ordinality as given (name, size, place),
          lateral (${owners} offset 0) named
        where given.name is not null`),
    ]),
  );
  const claims = files.map((): Claim => ({}));
  for (const { place, ...sample } of samples) claims[place - 1]!.sample = sample;
  for (const { place, owner, isStored } of recordings) {
    const claim = claims[place - 1]!;
    (claim.owners ??= []).push(...(isStored ? [] : [owner]));
    claim.isSettled ||= owner === (label ?? ANY_OWNER);
  }
  return claims;
}

const sampleRow = ({ file, content, isCut, fetchedUrls }: Sample): Row<'samples'> => ({
  size: file.size,
  content_size: content.size,
  is_static: content.isStatic,
  is_upx: content.isUpx,
  is_cut: isCut,
  hash: file.sha256,
  md5: file.md5,
  sha1: file.sha1,
  content_hash: content.sha256,
  content_md5: content.md5,
  content_sha1: content.sha1,
  kind: content.kind,
  media_type: content.mediaType,
  architecture: content.architecture,
  byte_order: content.byteOrder,
  urls: JSON.stringify(content.urls),
  fetched_urls: JSON.stringify(fetchedUrls),
  text: content.text ?? null,
});

const recordingRow = ({ name, owner, fileBytes, recording }: Kept['recordings'][number]): Row<'recordings'> => ({
  started_at: recording.startedAt,
  file_bytes: fileBytes,
  name: recordingKeyOf(name),
  owner,
  ending: recording.ending,
  frames: JSON.stringify(recording.frames),
});

/** Folds some of the sessions again whose files have gained a sample. */
async function applySamples(connection: Connection, state: StoreState, locate: Locate): Promise<void> {
  const run = runOn(connection);
  const lacking = await run<{ id: number }>(sql`
    select session_id::float8 as id from malware
    where malware_kind = '' and malware_hash = any(${state.pending_samples}::text[]) limit ${SESSIONS_A_STEP}`);
  const rows = await run<Row<'sessions'>>(
    sql`${selectRows('sessions')} where id = any(${lacking.map(({ id }) => id)}::int8[]) order by sessions.id`,
  );
  const { changed, done } = await refold(run, state, rows, locate);
  if (changed > 0 && (lacking.length === SESSIONS_A_STEP || done.length < rows.length)) return;
  state.pending_samples = [];
  markFinished(state, ['samples']);
}

/** Gives new samples to the rest of their sessions, where one transaction was not enough. */
export const finishSamples = (database: Database, locate: Locate, options: SweepOptions = {}): Promise<void> =>
  sweepWhile(
    database,
    (state) => state.unfinished.includes('samples'),
    (connection, state) => applySamples(connection, state, locate),
    options,
  );

/** Stores what is still named, since a prune may have come after the claim, and counts that. */
export function keepCaptures(
  database: Database,
  { samples, recordings }: Kept,
  locate: Locate,
): Promise<CaptureCounts> {
  return inWriteTransaction(database, async (connection, state) => {
    const run = runOn(connection);
    const [added, recorded] = await Promise.all([
      run<{ hash: string }>(sql`
        insert into samples select * from (${givenRows('samples', samples.map(sampleRow))}) given
        where exists (select from malware where malware_hash = given.hash) on conflict do nothing returning hash`),
      run(sql`
        insert into recordings select distinct on (name, owner) * from (${givenRows('recordings', recordings.map(recordingRow))}) r
        where exists (select from sessions s where ${NAMES_RECORDING} offset 0)
        order by name, owner, ending = 'damaged', started_at
        on conflict (name, owner) do update
        set (started_at, file_bytes, ending, frames) = (excluded.started_at, excluded.file_bytes, excluded.ending, excluded.frames)
        where recordings.ending = 'damaged' and recordings.file_bytes < excluded.file_bytes returning 1`),
    ]);
    if (added.length + recorded.length > 0) state.version += 1;
    if (added.length > 0) {
      state.has_samples = true;
      state.pending_samples = [...state.pending_samples, ...added.map(({ hash }) => hash)];
      markUnfinished(state, 'samples');
      await applySamples(connection, state, locate);
    }
    return { samples: added.length, recordings: recorded.length };
  });
}

/** Counts the files and the recordings that stored sessions name, but that the store lacks. */
export async function countMissing(database: Database): Promise<CaptureCounts> {
  const [missing] = await read(database, 'tables', (run) =>
    run<CaptureCounts>(sql`select
      (select count(*)::float8 from terms
        where dimension = ${codeOf('malware_hash')} and not exists (select from samples where hash = key)) as samples,
      (select count(distinct name)::float8
        from (select distinct unnest(s.recordings) as name, ${OWNER_OF_SESSION} as owner from sessions s where cardinality(s.recordings) > 0) named
        where not exists (select from recordings r where r.name = named.name and r.owner in ('', named.owner))) as recordings`),
  );
  return missing!;
}
