// Only one process can have a DuckDB file open, so each server has a numbered folder of its own, which it locks.
import { randomBytes } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { tryLock, type FolderLock } from '../engine/embedded/lock.js';

const FILE = /^[\da-f]+\.duckdb$/;

const MOST_SERVERS = 64;

export interface OwnFolder extends FolderLock {
  path: string;
}

/** Locks the first numbered folder that no other server has. */
export async function claimFolder(parent: string): Promise<OwnFolder> {
  for (let number = 1; number <= MOST_SERVERS; number += 1) {
    const path = join(parent, String(number));
    await mkdir(path, { recursive: true, mode: 0o700 });
    const lock = await tryLock(path);
    if (lock) return { path, ...lock };
  }
  throw new Error(`All ${MOST_SERVERS} folders in ${parent} are locked: give this server a DATA_DIR of its own.`);
}

/** The oldest comes first. */
export async function findFiles(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => FILE.test(name));
  return names.sort().map((name) => join(folder, name));
}

/** A new name each time, which sorts after the earlier ones. */
export const newFileIn = (folder: string): string =>
  join(folder, `${Date.now().toString(16)}${randomBytes(4).toString('hex')}.duckdb`);

/** Deletes a file, with its write-ahead log and its temporary files. */
export async function deleteFile(path: string): Promise<void> {
  const names = (await readdir(dirname(path))).filter((name) => name.startsWith(basename(path)));
  await Promise.all(names.map((name) => rm(join(dirname(path), name), { recursive: true, force: true })));
}

async function deleteFiles(folder: string): Promise<void> {
  for (const path of await findFiles(folder)) await deleteFile(path);
}

/** Deletes the column stores that no server has open. They may hold what has since been hidden or pruned. */
export async function deleteIdleColumnStores(parent: string): Promise<void> {
  for (const name of await readdir(parent).catch(() => [])) {
    const lock = /^\d+$/.test(name) ? await tryLock(join(parent, name)) : undefined;
    if (lock) await deleteFiles(join(parent, name)).finally(lock.release);
  }
}
