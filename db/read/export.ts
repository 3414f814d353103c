// An export notes its matching ids in one statement, then reads them in short batches: one long snapshot would block
// the embedded engine, and a slow client would keep it open.
import type { Condition } from '../../domain/query/condition.js';
import { isDimensionField } from '../../domain/query/dimensions.js';
import { UnavailableError } from '../../domain/errors.js';
import type { ExportedEvent, Include, RecordList, Records } from '../../domain/records.js';
import { publishEvent } from '../../domain/session/timeline.js';
import { loadEvents, ofSessions } from '../schema/events.js';
import { sql, type Reader, type Run } from '../sql.js';
import { readVersion } from '../admin/status.js';
import { withSessions } from './columns.js';
import { compile } from './compile.js';
import { idOf, OWNERS, recordsById, toRecords, type RecordRow } from './shapes.js';
import { findOwners } from './timeline.js';

export type Exported = Records & { events: ExportedEvent };

export interface ExportQuery<List extends keyof Exported> {
  list: List;
  condition: Condition;
  include: readonly Include[];
}

export interface Export<List extends keyof Exported> {
  total: number;
  version: string;
  batches: AsyncIterable<Exported[List][]>;
}

const RECORDS_A_BATCH = 2000;
const TIMELINES_A_BATCH = 300;

interface Noted {
  total: number;
  /** Pairs of a block number (8 bytes) and a bit for each of that block's 32 ids (4 bytes). */
  ids: Buffer | null;
}

async function noteIds(run: Run, list: RecordList, condition: Condition, countsEvents: boolean): Promise<Noted> {
  const id = idOf(list);
  const [noted] = await run<Noted>(sql`
    select coalesce(sum(total), 0)::float8 as total, string_agg(int8send(block) || int4send(bits), '' order by block) as ids
    from (
      select ${id} >> 5 as block, bit_or(1 << (${id} & 31)::int4) as bits, ${countsEvents ? sql`sum(s.event_count)` : sql`count(*)`} as total
      from ${withSessions(OWNERS[list])} where ${compile(condition, OWNERS[list])} group by 1) blocks`);
  return noted!;
}

function* idBatches(blocks: Buffer, size: number): Iterable<number[]> {
  let ids: number[] = [];
  for (let at = 0; at < blocks.length; at += 12) {
    const [first, bits] = [Number(blocks.readBigInt64BE(at)) * 32, blocks.readInt32BE(at + 8)];
    for (let bit = 0; bit < 32; bit += 1) if ((bits >>> bit) & 1) ids.push(first + bit);
    if (ids.length < size) continue;
    yield ids;
    ids = [];
  }
  if (ids.length > 0) yield ids;
}

async function readRecords<List extends RecordList>(
  run: Run,
  list: List,
  ids: number[],
  include: readonly Include[],
): Promise<Records[List][]> {
  return toRecords(list, await run<RecordRow>(recordsById(list, include, sql`${ids}::int8[]`)), include);
}

/** Each session's values of the included fields, by id. */
async function readIncluded(run: Run, ids: number[], include: readonly Include[]): Promise<Map<number, object>> {
  const fields = include.filter(isDimensionField);
  const sessions = fields.length === 0 ? [] : await readRecords(run, 'sessions', ids, fields);
  return new Map(
    sessions.map((session) => [
      session.session_id,
      Object.fromEntries(fields.map((field) => [field, [session[field]].flat()])),
    ]),
  );
}

/** Leaves out the events that came after the export began, which its total does not count. */
async function readEvents(
  run: Run,
  ids: number[],
  include: readonly Include[],
  version: number,
): Promise<ExportedEvent[]> {
  const [{ owners, hide }, events, included] = await Promise.all([
    findOwners(run, sql`s.id = any(${ids}::int8[])`),
    loadEvents(run, ofSessions(ids)),
    readIncluded(run, ids, include),
  ]);
  return owners.flatMap((owner) =>
    events
      .get(owner.session_id)!
      .filter((event) => event.version <= version)
      .map((event) => ({
        session_id: owner.session_id,
        session: owner.session,
        ...publishEvent(event, owner, hide),
        ...included.get(owner.session_id),
      })),
  );
}

/** Reads one batch ahead, so that the database works while the last one is sent. */
async function* readAhead<Row>(
  batches: Iterable<number[]>,
  read: (ids: number[]) => Promise<Row[]>,
  total: number,
): AsyncIterable<Row[]> {
  let count = 0;
  let pending: Promise<Row[]> | undefined;
  for (const ids of batches) {
    const rows = await pending;
    pending = read(ids);
    // The consumer may leave before this is awaited.
    pending.catch(() => undefined);
    count += rows?.length ?? 0;
    if (rows) yield rows;
  }
  const rows = (await pending) ?? [];
  if (count + rows.length !== total)
    throw new UnavailableError('Records were pruned or regrouped during the export; run it again.');
  if (rows.length > 0) yield rows;
}

export async function openExport<List extends keyof Exported>(
  reader: Reader,
  { list, condition, include }: ExportQuery<List>,
): Promise<Export<List>> {
  const records = list === 'events' ? undefined : (list as RecordList);
  const [{ total, ids }, version] = await reader.costly((run) =>
    Promise.all([noteIds(run, records ?? 'sessions', condition, !records), readVersion(run)]),
  );
  const read = (batch: number[]): Promise<unknown[]> =>
    reader.costly<unknown[]>((run) =>
      records ? readRecords(run, records, batch, include) : readEvents(run, batch, include, Number(version)),
    );
  const batches = idBatches(ids ?? Buffer.alloc(0), records ? RECORDS_A_BATCH : TIMELINES_A_BATCH);
  return { total, version, batches: readAhead(batches, read, total) as AsyncIterable<Exported[List][]> };
}
