import { mkdir, rm } from 'node:fs/promises';
import { totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Database, type DatabaseLocation, openDatabase } from '../../db/engine/database.js';
import { temporaryFolder } from '../cleanup.js';
import type { Options } from '../options.js';
import { startPostgres } from '../postgres.js';
import { writeLocations } from './traffic.js';

/** A build of the product: this one, or the one that `--earlier` names. */
export interface Build {
  id: 'product' | 'earlier';
  /** What messages call it. */
  name: string;
  /** The path of its `cli/main.js`. */
  program: string;
}

/** Each build writes its own stores, since their schemas may differ. */
export interface Store {
  build: Build;
  location: DatabaseLocation;
  /** The store's DATA_DIR. */
  folder: string;
  geoFolder: string;
  /** More variables for its commands, and a file for their standard input. */
  settings?: NodeJS.ProcessEnv;
  input?: string;
}

/** `main` is the large store. `scratch` is for the groups that make their own data. */
type Purpose = 'main' | 'scratch';

export interface Stores {
  folder: string;
  /** This build, and then the earlier one if there is one. */
  builds: Build[];
  /** The engine and its settings, for the report. */
  description: string;
  get(build: Build, purpose: Purpose): Store;
  /** Makes an empty store, and deletes the one that was in its place. */
  create(build: Build, purpose: Purpose): Promise<Store>;
}

const THIS_PROGRAM = fileURLToPath(new URL('../../cli/main.js', import.meta.url));

const SERVER_SETTINGS = {
  shared_buffers: `${Math.min(Math.floor(totalmem() / 4 / 2 ** 20), 4096)}MB`,
  work_mem: '64MB',
  maintenance_work_mem: '512MB',
  max_wal_size: '16GB',
  fsync: 'on',
  synchronous_commit: 'on',
};

export const columnsFolderOf = ({ folder }: Store): string => join(folder, 'columns');

export async function withDatabase<Result>(
  location: DatabaseLocation,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(location);
  return work(database).finally(() => database.close());
}

const describeServer = (url: string): Promise<string> =>
  withDatabase({ engine: 'server', url }, async ({ sql }) => {
    const [shown] = await sql`show server_version`;
    const settings = Object.entries(SERVER_SETTINGS).map(([name, value]) => `${name}=${value}`);
    return [`PostgreSQL ${shown!.server_version}`, ...settings].join(', ');
  });

const recreateDatabase = (url: string, name: string): Promise<void> =>
  withDatabase({ engine: 'server', url }, async ({ sql }) => {
    await sql`drop database if exists ${sql(name)} with (force)`;
    await sql`create database ${sql(name)} template template0`;
  });

/** Prepares a folder for the stores, and starts their PostgreSQL server unless they are embedded. */
export async function openStores({ keep, embedded, earlier }: Options): Promise<Stores> {
  const folder = keep ? resolve(keep, embedded ? 'bench-embedded' : 'bench-server') : temporaryFolder();
  const geoFolder = join(folder, 'geo');
  await writeLocations(geoFolder);
  const server = embedded
    ? undefined
    : await startPostgres({ settings: SERVER_SETTINGS, keepIn: keep && join(folder, 'postgres') });
  const builds: Build[] = [{ id: 'product', name: 'this build', program: THIS_PROGRAM }];
  if (earlier) builds.push({ id: 'earlier', name: 'the earlier build', program: earlier });

  const nameOf = (build: Build, purpose: Purpose): string => `${build.id}_${purpose}`;
  function get(build: Build, purpose: Purpose): Store {
    const name = nameOf(build, purpose);
    const location: DatabaseLocation = server
      ? { engine: 'server', url: server.urlOf(name) }
      : { engine: 'embedded', folder: join(folder, name, 'database') };
    return { build, location, folder: join(folder, name), geoFolder };
  }
  async function create(build: Build, purpose: Purpose): Promise<Store> {
    const store = get(build, purpose);
    await rm(store.folder, { recursive: true, force: true });
    await mkdir(store.folder);
    if (server) await recreateDatabase(server.url, nameOf(build, purpose));
    return store;
  }
  return { folder, builds, description: server ? await describeServer(server.url) : 'embedded', get, create };
}
