// Reads the rows of a data set's tables, in batches that are bounded in bytes.
import type { TableName } from '../../domain/dataset/tables.js';
import type { Mask, MaskedColumns } from '../../domain/dataset/mask.js';
import { servedEventsOf } from '../read/events.js';
import { readAhead } from '../read/read-ahead.js';
import { SAMPLE_COLUMNS, sampleServer, type SampleRow } from '../read/samples.js';
import { codeOf, isHashed } from '../schema/terms.js';
import { loadTexts, textOfKey } from '../schema/texts.js';
import { integer, sql, type Fragment, type Run } from '../sql.js';
import { readState } from '../write/transaction.js';
import type { DatasetContents } from './contents.js';

/** Values by column name. A time is in microseconds since 1970. */
export type DatasetRow = Record<string, unknown>;

const TEXT_BYTES_A_BATCH = 2 * 1024 * 1024;

/**
 * A cursor, unlike a series of queries, evaluates the selection once. The rows are small, since a long text is still
 * only its key.
 */
async function* fetchAll(run: Run, name: TableName, query: Fragment, size: number = 2000): AsyncIterable<DatasetRow[]> {
  await run(sql`declare ${sql(name)} no scroll cursor for ${query}`);
  async function* fetched(): AsyncIterable<DatasetRow[]> {
    for (let rows; (rows = await run<DatasetRow>(sql`fetch ${integer(size)} from ${sql(name)}`)).length > 0;)
      yield rows;
  }
  yield* readAhead(fetched());
}

/** Puts the long texts in place of their keys in these columns, and cuts the batches so that each stays small. */
async function* withTexts(
  run: Run,
  batches: AsyncIterable<DatasetRow[]>,
  columns: string[],
): AsyncIterable<DatasetRow[]> {
  const keysIn = (row: DatasetRow): string[] => columns.map((column) => row[column] as string).filter(isHashed);
  async function filled(rows: DatasetRow[]): Promise<DatasetRow[]> {
    const texts = await loadTexts(run, [...new Set(rows.flatMap(keysIn))]);
    // The rows are copied, because the batch that they came from stays in memory and must not hold the texts.
    return rows.map((row) => {
      const copy = { ...row };
      for (const column of columns) copy[column] = texts.get(row[column] as string) ?? row[column];
      return copy;
    });
  }
  for await (const rows of batches) {
    const keys = [...new Set(rows.flatMap(keysIn))];
    const sized = await run<{ key: string; bytes: number }>(sql`
      select key, bytes from texts where key = any(${keys}::text[])`);
    const sizes = new Map(sized.map(({ key, bytes }) => [key, bytes]));
    let [batch, bytes] = [[] as DatasetRow[], 0];
    for (const row of rows) {
      batch.push(row);
      for (const key of keysIn(row)) bytes += sizes.get(key)!;
      if (bytes < TEXT_BYTES_A_BATCH) continue;
      yield await filled(batch);
      [batch, bytes] = [[], 0];
    }
    yield await filled(batch);
  }
}

/** The tags and techniques of each set of traits, by the hash that sessions refer to it by. */
async function readTraits(run: Run): Promise<Map<unknown, DatasetRow>> {
  const valuesOf = (field: 'tag' | 'technique'): Fragment => sql`
    coalesce(array_agg(${textOfKey(sql`t.key`)} order by t.key) filter (where dimension = ${codeOf(field)}), '{}')`;
  const sets = await run<DatasetRow>(sql`
    select hash::text, ${valuesOf('tag')} as tag, ${valuesOf('technique')} as technique from traits t group by hash`);
  return new Map(sets.map(({ hash, ...set }) => [hash, set]));
}

/** A session's identifier is nearly always hexadecimal, and millions of those would crowd out the mask's cache. */
const maskedIdentifier = (session: unknown, mask: Mask): unknown =>
  /^[\da-f]*$/.test(session as string) ? session : mask.text(session as string);

async function* sessionRows({ run, isSelected, mask }: DatasetContents): AsyncIterable<DatasetRow[]> {
  const traits = await readTraits(run);
  const query = sql`
    select id::float8 as session_id, session, started_at * 1e6::float8 as "timestamp", duration, sensor, honeypot, protocol,
      traffic_type, session_stage, src_ip, src_port, src_asn::float8, src_country, dst_ip, dst_port, dst_asn::float8,
      dst_country, commands, script_id, attempt_count, command_count, malware_count, traits::text
    from sessions s where ${isSelected} order by id`;
  for await (const rows of withTexts(run, fetchAll(run, 'sessions', query), ['sensor', 'protocol', 'commands'])) {
    for (const row of rows) {
      Object.assign(row, traits.get(row.traits), mask.session(row as DatasetRow & MaskedColumns));
      row.session = maskedIdentifier(row.session, mask);
      row.protocol = mask.text(row.protocol as string);
      row.tag = (row.tag as string[]).map(mask.text);
    }
    yield rows;
  }
}

async function* attemptRows({ run, isSelected, mask }: DatasetContents): AsyncIterable<DatasetRow[]> {
  const texts = ['attempt_username', 'attempt_password'];
  const query = sql`
    select a.id::float8 as attempt_id, session as attempt_session, happened_at * 1e6::float8 as attempt_time,
      attempt_login = 'true' as attempt_login, attempt_method, attempt_username,
      coalesce(attempt_password, '') as attempt_password
    from attempts a join sessions s on s.id = a.session_id where ${isSelected} order by a.id`;
  for await (const rows of withTexts(run, fetchAll(run, 'attempts', query), texts)) {
    for (const row of rows) {
      for (const column of texts) row[column] = mask.text(row[column] as string);
      row.attempt_session = maskedIdentifier(row.attempt_session, mask);
      row.attempt_credentials = `${row.attempt_username}||${row.attempt_password}`;
    }
    yield rows;
  }
}

async function* malwareRows({ run, isSelected, mask }: DatasetContents): AsyncIterable<DatasetRow[]> {
  const texts = ['malware_site', 'malware_url', 'malware_filename'];
  const query = sql`
    select m.id::float8 as malware_id, session as malware_session, happened_at * 1e6::float8 as malware_time, malware_type,
      malware_hash, malware_site, malware_url, malware_filename
    from malware m join sessions s on s.id = m.session_id where ${isSelected} order by m.id`;
  for await (const rows of withTexts(run, fetchAll(run, 'malware', query), texts)) {
    for (const row of rows) {
      for (const column of texts) row[column] = mask.text(row[column] as string);
      row.malware_session = maskedIdentifier(row.malware_session, mask);
    }
    yield rows;
  }
}

async function* eventRows(
  { run, version, isSelected, mask }: DatasetContents,
  hasPayloads: boolean,
): AsyncIterable<DatasetRow[]> {
  const view = { version, seesPayloads: hasPayloads, hide: mask.hide };
  const query = sql`select id::float8 from sessions s where ${isSelected} order by s.id`;
  for await (const sessions of fetchAll(run, 'events', query)) {
    const ids = sessions.map(({ id }) => id as number);
    for await (const events of servedEventsOf((work) => work(run), ids, view)) {
      yield events.map((event) => ({
        session: maskedIdentifier(event.session, mask),
        time: event.time,
        eventid: mask.text(event.eventid),
        fields: JSON.stringify(mask.fields(event.eventid, event.fields)),
      }));
    }
  }
}

/** A condition on `samples`: that a selected session has the file. */
export const isSampleOf = (isSelected: Fragment): Fragment =>
  sql`hash in (select malware_hash from malware m join sessions s on s.id = m.session_id where ${isSelected})`;

async function* sampleRows({ run, isSelected, mask }: DatasetContents): AsyncIterable<DatasetRow[]> {
  const serve = sampleServer(await readState(run));
  const query = sql`select ${SAMPLE_COLUMNS} from samples where ${isSampleOf(isSelected)} order by hash`;
  // A row can have a megabyte of text.
  for await (const rows of fetchAll(run, 'samples', query, 20)) {
    const samples = (rows as SampleRow[]).map(serve);
    yield samples.map((one) => ({ ...one, urls: one.urls.map(mask.text), tags: one.tags.map(mask.text) }));
  }
}

export const ROWS: Record<TableName, (contents: DatasetContents, hasPayloads: boolean) => AsyncIterable<DatasetRow[]>> =
  {
    sessions: sessionRows,
    attempts: attemptRows,
    malware: malwareRows,
    events: eventRows,
    samples: sampleRows,
  };
