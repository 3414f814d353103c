// Puts a batch of pulled changes into the column store. Values become codes, and each session replaces its earlier rows.
// The work is in proportion to the batch, whatever the size of the store.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CountedField } from '../../domain/query/dimensions.js';
import { FIELDS, fieldsWhere, type FieldName } from '../../domain/query/fields.js';
import { unpackValues } from '../packed.js';
import { CODES } from '../schema/terms.js';
import { listOf, nameOf, sql, type Fragment, type InTurn, type Run } from '../sql.js';
import type { Appenders, Column } from './appenders.js';
import type { Dictionaries } from './dictionaries.js';
import { CARRIED, CODED, isCoded, RECURRENCE, recurrenceName, TABLES, WITH_RECURRENCE, type Coded } from './layout.js';
import type { Changes, Piece } from './pull.js';

export interface Writer {
  run: Run;
  appenders: Appenders;
  dictionaries: Dictionaries;
  inTurn: InTurn;
}

/** What a column store's file holds. */
export interface Contents {
  sessions: number;
  /** How many times a session has been replaced or deleted. The old rows still take up room in the file. */
  replaced: number;
  highestId: number;
  /** The table `settled_firsts` describes the sessions up to this id. It is 0 once one of those has changed. */
  settledId: number;
}

type Columns = Record<string, Column>;

/** Up to this many ids are written into a statement, which lets DuckDB skip the blocks that have none of them. */
const MOST_LISTED_IDS = 200;
/** After a column of more rows than this, other requests get a turn. */
const ROWS_A_TURN = 1000;

const FIELD_OF_CODE = new Map(
  fieldsWhere<CountedField>(({ of }) => of === 'fact' || of === 'trait').map((field) => [CODES[field], field]),
);

const numbersOf = (texts: (string | null)[]): Float64Array =>
  new Float64Array(texts.length).map((_, row) => Number(texts[row] ?? NaN));

const picked = (column: Column, rows: ArrayLike<number>): Float64Array =>
  new Float64Array(rows.length).map((_, row) => column[rows[row]!] as number);

/** Unpacks a piece one column at a time, so that only one column's texts are in memory. */
async function unpack({ dictionaries, inTurn }: Writer, piece: Piece): Promise<Columns> {
  const columns: Columns = {};
  for (const [name, packed] of Object.entries(piece.columns)) {
    const texts = unpackValues(packed);
    if (CODED.includes(name as Coded)) columns[name] = await dictionaries.encode(name as Coded, texts, inTurn);
    else columns[name] = name === 'session' ? texts : numbersOf(texts);
    if (piece.size > ROWS_A_TURN) await nextTurn();
  }
  return columns;
}

const append = ({ appenders }: Writer, table: keyof typeof TABLES, size: number, columns: Columns): Promise<void> =>
  appenders.append(
    table,
    size,
    TABLES[table].map(([name]) => columns[name] ?? []),
  );

function isAmong(column: string, values: number[]): Fragment {
  if (values.length <= MOST_LISTED_IDS) return sql`${nameOf(column)} in (${listOf(values.map((one) => sql`${one}`))})`;
  const sorted = values.toSorted((a, b) => a - b);
  return sql`${nameOf(column)} between ${sorted[0]!} and ${sorted.at(-1)!}
    and ${nameOf(column)} in (select unnest(string_split(${sorted.join()}, ','))::int8)`;
}

/** Returns how many of these sessions the file had. */
async function deleteSessions({ run, appenders }: Writer, ids: number[]): Promise<number> {
  if (ids.length === 0) return 0;
  appenders.flush();
  let deleted = 0;
  for (const table of ['attempt_records', 'malware_records', 'session_records']) {
    const [row] = await run<{ Count: number }>(sql`delete from ${nameOf(table)} where ${isAmong('session_id', ids)}`);
    deleted = row!.Count;
  }
  return deleted;
}

/** One of the attempts' recurrence columns: see layout.ts. Each session's attempts must be together, and in order. */
function recurrencesOf(attempts: Columns, fields: readonly FieldName[]): Float64Array {
  const ids = attempts.session_id!;
  const [first, second] = fields.map((field) => attempts[field]!);
  const recurrences = new Float64Array(ids.length).fill(RECURRENCE.never);
  for (let from = 0, to = 1; from < ids.length; from = to, to += 1) {
    while (ids[to] === ids[from]) to += 1;
    if (to - from === 1) continue;
    const firstRows = new Map<unknown, number>();
    for (let row = from; row < to; row += 1) {
      const value = second ? `${first![row]} ${second[row]}` : first![row];
      const firstRow = firstRows.get(value);
      if (firstRow === undefined) firstRows.set(value, row);
      else [recurrences[firstRow], recurrences[row]] = [RECURRENCE.first, RECURRENCE.later];
    }
  }
  return recurrences;
}

async function addRecords(writer: Writer, kind: 'attempt' | 'malware', piece: Piece, sessions: Columns): Promise<void> {
  const records = await unpack(writer, piece);
  const rowOfSession = new Map(Array.from(sessions.session_id as Float64Array, (id, row) => [id, row]));
  const sessionRows = (records.session_id as Float64Array).map((id) => rowOfSession.get(id)!);
  for (const name of CARRIED) records[name] = picked(sessions[name]!, sessionRows);
  if (kind === 'attempt')
    for (const fields of WITH_RECURRENCE) records[recurrenceName(fields)] = recurrencesOf(records, fields);
  await append(writer, `${kind}_records`, piece.size, records);
}

/** Adds the members of those sets of facts or traits whose codes pass `isNew`. */
async function addMembers(
  writer: Writer,
  link: 'fact_set' | 'traits',
  piece: Piece,
  isNew: (code: number) => boolean,
): Promise<void> {
  const { dictionaries, inTurn } = writer;
  const sets = await dictionaries.encode(link, unpackValues(piece.columns[link]!), inTurn);
  const rowsOfDimension = new Map<number, number[]>();
  for (const [row, dimension] of numbersOf(unpackValues(piece.columns.dimension!)).entries()) {
    if (isNew(sets[row]!))
      (rowsOfDimension.get(dimension) ?? rowsOfDimension.set(dimension, []).get(dimension)!).push(row);
  }
  const [keys, details] = [piece.columns.key!, piece.columns.detail ?? ''].map(unpackValues);
  for (const [dimension, rows] of rowsOfDimension) {
    const field = FIELD_OF_CODE.get(dimension)!;
    const values = rows.map((row) => keys![row]!);
    await append(writer, `${FIELDS[field].of as 'fact' | 'trait'}_records`, rows.length, {
      [link]: picked(sets, rows),
      dimension: rows.map(() => dimension),
      value: isCoded(field) ? await dictionaries.encode(field, values, inTurn) : numbersOf(values),
      detail: rows.map((row) => details![row] ?? null),
    });
  }
}

/**
 * The writer must be inside a transaction. `firstChange` is the store's last change number when the file was begun: a
 * session that has not changed since comes only once, and so has no rows to replace.
 */
export async function absorb(
  writer: Writer,
  { pieces, deleted }: Changes,
  before: Contents & { firstChange: number },
): Promise<Contents> {
  const { dictionaries, appenders, run } = writer;
  const [knownFactSets, knownTraits] = [dictionaries.sizeOf('fact_set'), dictionaries.sizeOf('traits')];
  const size = pieces.sessions?.size ?? 0;
  const sessions = pieces.sessions ? await unpack(writer, pieces.sessions) : {};
  const ids = Array.from((sessions.session_id ?? []) as ArrayLike<number>);
  const changed = ids.filter((_, row) => (sessions.change![row] as number) > before.firstChange);
  const gone = await deleteSessions(
    writer,
    changed.concat(deleted).filter((id) => id <= before.highestId),
  );
  await append(writer, 'session_records', size, sessions);
  if (pieces.attempts) await addRecords(writer, 'attempt', pieces.attempts, sessions);
  if (pieces.malware) await addRecords(writer, 'malware', pieces.malware, sessions);

  // A shared set never changes. A long session's own set does, so that is replaced.
  const codes = Array.from((sessions.fact_set ?? []) as ArrayLike<number>);
  const outdated = new Set(codes.filter((code, row) => code < knownFactSets && sessions.has_own_facts![row] === 1));
  if (outdated.size > 0) {
    appenders.flush();
    await run(sql`delete from fact_records where ${isAmong('fact_set', [...outdated])}`);
  }
  if (pieces.facts)
    await addMembers(writer, 'fact_set', pieces.facts, (code) => code >= knownFactSets || outdated.has(code));
  if (pieces.traits) await addMembers(writer, 'traits', pieces.traits, (code) => code >= knownTraits);
  return {
    sessions: before.sessions + size - gone,
    replaced: before.replaced + gone,
    highestId: Math.max(before.highestId, ids.at(-1) ?? 0),
    settledId: ids.concat(deleted).some((id) => id <= before.settledId) ? 0 : before.settledId,
  };
}
