// Writes a data set in three steps. It reads all rows into part files, in one transaction. It then joins the parts of
// each table into a Parquet file. Last come the two files that describe the others.
import { createHash, randomBytes } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { Coverage } from '../../domain/dataset/coverage.js';
import { descriptorOf, type About, type Dataset, type WrittenTable } from '../../domain/dataset/descriptor.js';
import { readmeOf } from '../../domain/dataset/readme.js';
import { tablesOf, type TableName } from '../../domain/dataset/tables.js';
import { OperatorError } from '../../domain/errors.js';
import type { Condition } from '../../domain/query/condition.js';
import { hiderOf } from '../../domain/sensors/settings.js';
import { readConsistently } from '../admin/consistent-read.js';
import { syncToDisk } from '../engine/files.js';
import type { Database } from '../engine/database.js';
import { errorCode, errorMessage } from '../engine/errors.js';
import { runOn, sql } from '../sql.js';
import { chooseContents, type DatasetContents } from './contents.js';
import { joinParts, writeParts, type WrittenParts } from './parquet.js';
import { isSampleOf, ROWS, type DatasetRow } from './rows.js';

export interface DatasetOptions {
  condition: Condition;
  /** Crypto-PAn's key, if the rows are to be pseudonymised. */
  key: Buffer | undefined;
  about: Omit<About, 'isPseudonymised'>;
  /** `done` equals `total` once all of a table's rows are read, and while its file is compressed. */
  onProgress?(table: TableName, done: number, total: number): void;
  signal?: AbortSignal;
}

export function refuseExistingFolder(folder: string): void {
  if (existsSync(folder)) throw new OperatorError(`${folder} already exists: name a new folder.`);
}

async function countRows({ run, isSelected }: DatasetContents): Promise<Record<TableName, number>> {
  const [totals] = await run<Record<TableName, number>>(sql`
    select count(*)::float8 as sessions, coalesce(sum(attempt_count), 0)::float8 as attempts,
      coalesce(sum(malware_count), 0)::float8 as malware, coalesce(sum(event_count), 0)::float8 as events,
      (select count(*)::float8 from samples where ${isSampleOf(isSelected)}) as samples
    from sessions s where ${isSelected}`);
  return totals!;
}

async function checksumOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const bytes of createReadStream(file)) hash.update(bytes);
  return hash.digest('hex');
}

async function writeFiles(database: Database, draft: string, options: DatasetOptions): Promise<Dataset> {
  const { about, condition, key, onProgress, signal } = options;
  const isPseudonymised = key !== undefined;
  let tables = tablesOf(isPseudonymised);
  const coverage = new Coverage();
  const parts = new Map<TableName, WrittenParts>();

  const { version, mask, settings } = await readConsistently(database, database.isGuest(), async (transaction) => {
    const contents = await chooseContents(runOn(transaction), condition, key);
    const totals = await countRows(contents);
    if (totals.samples === 0) tables = tables.filter(({ name }) => name !== 'samples');
    async function* watched(name: TableName): AsyncIterable<DatasetRow[]> {
      let done = 0;
      for await (const rows of ROWS[name](contents, about.hasPayloads)) {
        signal?.throwIfAborted();
        if (name === 'sessions')
          for (const row of rows) coverage.add(row.sensor as string, (row.timestamp as number) / 1e6);
        done += rows.length;
        onProgress?.(name, done, totals[name]);
        yield rows;
      }
      if (done !== totals[name]) throw new OperatorError(`The stored ${name} do not add up: run \`check\`.`);
    }
    for (const { name, columns } of tables)
      parts.set(name, await writeParts(join(draft, name), columns, watched(name)));
    return contents;
  });

  const written: WrittenTable[] = [];
  for (const table of tables) {
    const [path, own] = [`${table.name}.parquet`, parts.get(table.name)!];
    onProgress?.(table.name, own.rows, own.rows);
    await joinParts(own, join(draft, path), signal);
    written.push({ ...table, path, rows: own.rows, sha256: await checksumOf(join(draft, path)) });
  }
  // The filter can name sensors and addresses, so it is masked too, or left out of a pseudonymised data set.
  const { filter } = about.selection;
  const hide = mask.hide ?? hiderOf(settings);
  const selection = { ...about.selection, filter: isPseudonymised ? undefined : (hide?.(filter) ?? filter) };
  const dataset = {
    ...about,
    selection,
    isPseudonymised,
    dataVersion: version,
    tables: written,
    spans: coverage.spans(),
  };
  await writeFile(join(draft, 'datapackage.json'), descriptorOf(dataset));
  await writeFile(join(draft, 'README.md'), readmeOf(dataset));
  return dataset;
}

/** Writes under another name and renames at the end, so the folder appears whole or not at all. */
export async function writeDataset(database: Database, given: string, options: DatasetOptions): Promise<Dataset> {
  const folder = resolve(given);
  refuseExistingFolder(folder);
  const draft = `${folder}.${randomBytes(4).toString('hex')}.partial`;
  await mkdir(draft).catch((error: unknown) => {
    throw new OperatorError(`Cannot write in ${dirname(folder)} (${errorCode(error)}): name another folder.`);
  });
  try {
    const dataset = await writeFiles(database, draft, options);
    for (const name of await readdir(draft)) await syncToDisk(join(draft, name));
    options.signal?.throwIfAborted();
    refuseExistingFolder(folder);
    await rename(draft, folder);
    return dataset;
  } catch (error) {
    if (options.signal?.aborted) throw new OperatorError('Stopped: no folder was made.');
    if (!/no space left|quota exceeded/i.test(errorMessage(error))) throw error;
    throw new OperatorError(`No space left for ${folder}: make some, or use another disk.`);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
