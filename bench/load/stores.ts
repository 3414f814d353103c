import { cp, mkdir, rm } from 'node:fs/promises';
import { totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { temporaryFolder } from '../cleanup.js';
import type { Options } from '../options.js';
import { startPostgres } from '../postgres.js';
import { recreateDatabase, type Store } from './store.js';
import { writeLocations } from './traffic.js';

/** `small` is the main store as it was at the size that growth is measured from. `earlier` is the earlier release's. */
export type StoreName = 'main' | 'small' | 'earlier' | 'scratch';

export interface Stores {
  folder: string;
  /** What the server runs with beyond its defaults; nothing on the embedded engine. */
  settings: Record<string, string>;
  get(name: StoreName): Store;
  /** Makes it anew: empty, or as a copy. */
  create(name: StoreName, copyOf?: StoreName): Promise<Store>;
}

const SETTINGS = {
  shared_buffers: `${Math.min(Math.floor(totalmem() / 4 / 2 ** 20), 4096)}MB`,
  // With the default of 4 MB, the baseline's groupings would spill to disk.
  work_mem: '64MB',
  maintenance_work_mem: '512MB',
  max_wal_size: '16GB',
  fsync: 'on',
  synchronous_commit: 'on',
};

export async function openStores({ keep, embedded, earlier }: Options): Promise<Stores> {
  const folder = keep ? resolve(keep, embedded ? 'bench-embedded' : 'bench-server') : temporaryFolder();
  const geoFolder = join(folder, 'geo');
  await writeLocations(geoFolder);
  const server = embedded
    ? undefined
    : await startPostgres({ settings: SETTINGS, keepIn: keep && join(folder, 'postgres') });

  const get = (name: StoreName): Store => ({
    location: server
      ? { engine: 'server', url: server.urlOf(name) }
      : { engine: 'embedded', folder: join(folder, name, 'database') },
    folder: join(folder, name),
    geoFolder,
    earlier: name === 'earlier' ? earlier : undefined,
  });
  async function create(name: StoreName, copyOf?: StoreName): Promise<Store> {
    const store = get(name);
    await rm(store.folder, { recursive: true, force: true });
    await mkdir(store.folder);
    if (server) await recreateDatabase(server, name, copyOf);
    else if (copyOf) await cp(get(copyOf).folder, store.folder, { recursive: true });
    return store;
  }
  return { folder, settings: server ? SETTINGS : {}, get, create };
}
