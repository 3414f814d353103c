// Loads records by id from PostgreSQL, in batches that are bounded in rows and in bytes.
import { changedMeanwhile } from '../../domain/errors.js';
import { isDimensionField } from '../../domain/query/dimensions.js';
import { FIELDS } from '../../domain/query/fields.js';
import {
  allOfBatches,
  mapBatches,
  RECORD_KINDS,
  SESSION_COUNTS,
  type Batches,
  type Include,
  type IncludedField,
  type RecordList,
  type Value,
} from '../../domain/records.js';
import { MOST_QUICK_ROWS } from '../plan/strategies.js';
import { cached, integer, listOf, nameOf, sql, type Fragment, type Run } from '../sql.js';
import { idFieldOf, linkOf } from './compile.js';
import { headOf, inlineBytesFor, shortTextOf } from './long-texts.js';
import { fetchInBatches, tableOf } from './postgres.js';
import type { QueryContext } from './context.js';
import { toRecord, type AnyRecord, type RecordRow, type Shape } from './record-rows.js';
import type { Spool } from './spool.js';

/** How many attempts, files and included values one statement may load, by the lane that it runs in. */
const MOST_ELEMENTS = { cheap: 2000, costly: 20_000 };
type LaneName = keyof typeof MOST_ELEMENTS;

/** A session shows these dimensions anyway, each as one value. */
const ALWAYS_SHOWN = /^(commands|protocol|sensor|traffic_type|(src|dst)_(asn|country|ip|port))$/;

/** The dimensions that `include` adds to a session as lists. A file's name is added to the file instead. */
const includedFields = (include: readonly Include[]): IncludedField[] =>
  [...new Set(include)].filter(
    (name): name is IncludedField => isDimensionField(name) && !ALWAYS_SHOWN.test(name) && name !== 'malware_filename',
  );

const SESSION = sql`s.id::float8 as session_id, s.change::float8, s.session, s.commands, s.dst_asn::float8,
  s.dst_country, s.dst_ip, s.dst_port, s.duration, s.protocol, s.sensor, s.src_asn::float8, s.src_country, s.src_ip,
  s.src_port, s.started_at::float8, s.traffic_type`;

const attemptValues = (isIncluding: boolean): Fragment =>
  sql`json_build_array(a.id, a.attempt_login, a.attempt_username, a.attempt_password
    ${isIncluding ? sql`, a.happened_at, a.attempt_method` : sql``})`;

const fileValues = (isIncluding: boolean): Fragment =>
  sql`json_build_array(m.id, m.malware_hash, m.malware_site, m.malware_type
    ${isIncluding ? sql`, m.happened_at, m.malware_url, m.malware_filename, m.malware_kind, m.malware_architecture, m.malware_size` : sql``})`;

/** A query of the distinct values that the session `s` has of a field, in order, as `value`. */
function valuesOf(field: IncludedField): Fragment {
  const { record, type } = FIELDS[field];
  if (record === 'session')
    return sql`select s.${nameOf(field)} as value ${field === 'script_id' ? sql`where s.script_id <> ''` : sql``}`;
  const link = linkOf(record);
  return sql`select value from (
      select distinct ${nameOf(field)} as value from ${tableOf(record)} where ${link} = s.${link}) own
    where value is not null order by ${type === 'text' ? sql`coalesce(${headOf(sql`value`)}, value),` : sql``} value`;
}

/** Roughly how many elements a record's lists have. Commands count too, since every few bytes can add a URL or a pattern. */
function elementsOf({ list, include }: Shape): Fragment {
  if (includedFields(include).length === 0)
    return list === 'sessions' ? sql`s.attempt_count + s.malware_count` : sql`0`;
  return sql`s.event_count + coalesce((select x.bytes / 50 from texts x where x.key = s.commands), 0)`;
}

/** Whether a record's lists, together with those of the records before it, are within the lane's bound. */
function fitsIn(shape: Shape, lane: LaneName): Fragment {
  if (shape.list !== 'sessions' && includedFields(shape.include).length === 0) return sql`true`;
  return sql`(sum(${elementsOf(shape)}) over (order by wanted.place) <= ${integer(MOST_ELEMENTS[lane])})`;
}

function columnsOf(shape: Shape, count: number, fits: Fragment): Fragment {
  const { list, include } = shape;
  const fields = includedFields(include);
  const isIncluding = include.length > 0;
  return listOf([
    SESSION,
    sql`${shortTextOf(sql`s.commands`, inlineBytesFor(count))} as commands_text, not ${fits} as is_deferred`,
    ...SESSION_COUNTS.map((name) => include.includes(name) && sql`s.${nameOf(name)}`),
    fields.length > 0 &&
      sql`case when ${fits} then json_build_array(${listOf(fields.map((field) => sql`array(${valuesOf(field)})`))}) end as included`,
    list === 'sessions'
      ? sql`case when s.attempt_count > 0 and ${fits} then (
            select json_agg(${attemptValues(isIncluding)} order by a.position) from attempts a where a.session_id = s.id) end as attempts,
          case when s.malware_count > 0 and ${fits} then (
            select json_agg(${fileValues(isIncluding)} order by m.position) from malware m where m.session_id = s.id) end as malware`
      : sql`${(list === 'attempts' ? attemptValues : fileValues)(isIncluding)} as own`,
  ]);
}

const joinSession = (list: RecordList): Fragment =>
  list === 'sessions' ? sql`` : sql`join ${tableOf('session')} using (session_id)`;

/**
 * A query of the records with these ids, in the ids' order, with any `more` columns. Records beyond the lane's bound come
 * without their lists, and are marked `is_deferred`. In the cheap lane, `shape` must include nothing.
 */
export function recordsById(shape: Shape, ids: Fragment, count: number, lane: LaneName, more?: Fragment): Fragment {
  const { list } = shape;
  const columnsFor = (rows: number): Fragment => columnsOf(shape, rows, fitsIn(shape, lane));
  const columns = lane === 'cheap' ? cached(`columns ${list}`, () => columnsFor(MOST_QUICK_ROWS)) : columnsFor(count);
  return sql`select ${listOf([columns, more])} from unnest(${ids}) with ordinality as wanted (id, place)
    join ${tableOf(RECORD_KINDS[list])} on ${nameOf(idFieldOf(list))} = wanted.id ${joinSession(list)} order by wanted.place`;
}

/** A statement for the cheap lane that lacks only the `where` that picks its one record. */
export function oneRecordOf(list: RecordList, more: Fragment): Fragment {
  const shape = { list, include: [] };
  const columns = columnsOf(shape, MOST_QUICK_ROWS, sql`(${elementsOf(shape)} <= ${integer(MOST_ELEMENTS.cheap)})`);
  return sql`select ${columns}, ${more} from ${tableOf(RECORD_KINDS[list])} ${joinSession(list)}`;
}

export const loadRows = (run: Run, shape: Shape, ids: number[], lane: LaneName): Promise<RecordRow[]> =>
  ids.length === 0 ? Promise.resolve([]) : run(recordsById(shape, sql`${ids}::int8[]`, ids.length, lane));

export const idOf = (row: RecordRow): number => row.own?.[0] ?? row.session_id;

/**
 * Loads the lists of the first row's session, which are too long for one statement, into the spool. The rows of the same
 * session that follow get them too. `run` is the snapshot that loaded the rows, so the lists agree with the rows even if
 * the session grows meanwhile.
 */
async function addLongLists(run: Run, spool: Spool, shape: Shape, rows: RecordRow[]): Promise<void> {
  const id = rows[0]!.session_id;
  async function read<Element>(values: Fragment): Promise<Batches<Element>> {
    const statement = sql`select value from ${tableOf('session')}, lateral (${values}) list where s.id = ${id}::int8`;
    const { length, batches } = await spool.keep(fetchInBatches<{ value: Element }>(run, statement));
    const list = mapBatches(batches, (row) => row.value);
    return length <= MOST_ELEMENTS.cheap ? allOfBatches(list) : list;
  }

  // Records are sent one after the other, so any earlier session's lists have been sent by now.
  spool.clear();
  const included: Batches<Value>[] = [];
  for (const field of includedFields(shape.include)) included.push(await read(valuesOf(field)));
  const lists: Partial<RecordRow> = { included, is_deferred: false };
  if (shape.list === 'sessions') {
    const isIncluding = shape.include.length > 0;
    lists.attempts = await read(
      sql`select ${attemptValues(isIncluding)} as value from attempts a where a.session_id = s.id order by a.position`,
    );
    lists.malware = await read(
      sql`select ${fileValues(isIncluding)} as value from malware m where m.session_id = s.id order by m.position`,
    );
  }
  for (let place = 0; rows[place]?.session_id === id; place += 1) Object.assign(rows[place]!, lists);
}

/** Loads ids that an earlier snapshot chose. Throws if a record is gone, or has left the key's scope. */
export async function loadAgain(run: Run, context: QueryContext, shape: Shape, ids: number[]): Promise<RecordRow[]> {
  const rows = await loadRows(run, shape, ids, 'costly');
  const sessionIds = rows.map((row) => row.session_id);
  if (rows.length < ids.length || !(await context.areInScope(run, sessionIds))) throw changedMeanwhile();
  return rows;
}

/** Turns loaded rows into records. Deferred rows are loaded again, a batch at a time, while the answer is sent. */
export function recordsOf(context: QueryContext, shape: Shape, loaded: RecordRow[]): Batches<AnyRecord> {
  const fields = includedFields(shape.include);
  const whole = (rows: RecordRow[]): AnyRecord[] =>
    rows.filter((row) => !row.is_deferred).map((row) => toRecord(shape, fields, row));

  async function* batches(): AsyncIterable<AnyRecord[]> {
    for (let rows = loaded; rows.length > 0;) {
      yield whole(rows);
      const ids = rows.filter((row) => row.is_deferred).map(idOf);
      if (ids.length === 0) return;
      rows = await context.inTurn(async (run) => {
        const next = await loadAgain(run, context, shape, ids);
        if (next[0]!.is_deferred) await addLongLists(run, context.spool(), shape, next);
        return next;
      });
    }
  }
  return loaded.some((row) => row.is_deferred) ? batches() : whole(loaded);
}
