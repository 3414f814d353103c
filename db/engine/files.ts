import { open } from 'node:fs/promises';

/** Makes a file's contents, or a folder's list of names, survive a power loss. */
export async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}
