import { join } from 'node:path';
import { type Database, type DatabaseLocation, openDatabase } from '../../db/engine/database.js';
import type { PostgresServer } from '../postgres.js';

/** One of the product's stores. */
export interface Store {
  location: DatabaseLocation;
  /** Its DATA_DIR. */
  folder: string;
  geoFolder: string;
  /** The entry point of the earlier release, where the store is that one's. */
  earlier?: string;
  /** A module that Node.js loads before the product. */
  preload?: URL;
}

export const columnsFolderOf = ({ folder }: Store): string => join(folder, 'columns');

export async function withStore<Result>(
  { location }: Store,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(location);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

/** Replaces a database of the benchmark's own server with an empty one, or with a copy of another. */
export async function recreateDatabase(server: PostgresServer, name: string, template = 'template0'): Promise<void> {
  const database = await openDatabase({ engine: 'server', url: server.url });
  const { sql } = database;
  try {
    await sql`drop database if exists ${sql(name)} with (force)`;
    await sql`create database ${sql(name)} template ${sql(template)} strategy file_copy`;
  } finally {
    await database.close();
  }
}

/** Leaves nothing for background processes to do while requests are timed. */
export async function settle({ sql }: Database): Promise<void> {
  await sql`vacuum (analyze)`;
  await sql`checkpoint`;
}
