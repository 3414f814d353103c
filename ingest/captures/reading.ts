// Gives the bytes of a captured file, or of each member of an archive of them. Nothing is written to the disk.
import { createHash } from 'node:crypto';
import { constants, open } from 'node:fs/promises';
import { basename } from 'node:path';
import { UnreadableError } from '../records/csv.js';
import { expansionLimitOf, MAX_MEMBERS, tarMembers } from '../sources/archive-members.js';
import { CHUNK_BYTES, peek } from '../sources/decode.js';
import { gunzip, isGzip } from '../sources/gzip.js';
import type { ListedFile } from './listing.js';

/** logrotate may compress an archive that is compressed already. */
const MOST_GZIP_LAYERS = 2;

export const isArchiveName = (name: string): boolean => /\.(?:tgz|tar)/i.test(name);

/** The file may have been replaced since it was listed, by a link, by a pipe that would never end, or by rotation. */
export async function* bytesOf({ path, stats: listed }: ListedFile, signal: AbortSignal): AsyncGenerator<Buffer> {
  const handle = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = await handle.stat();
    if (stats.dev !== listed.dev || stats.ino !== listed.ino) throw new UnreadableError('it was replaced meanwhile');
    for (let left = stats.isFile() ? stats.size : 0; left > 0;) {
      signal.throwIfAborted();
      const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(Math.min(left, CHUNK_BYTES)));
      if (bytesRead === 0) return;
      left -= bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await handle.close();
  }
}

export async function sha256Of(bytes: AsyncIterable<Buffer>): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of bytes) hash.update(chunk);
  return hash.digest('hex');
}

export interface ArchivedFile {
  name: string;
  size: number;
  /** Can be asked for once, and only before the next member. Ending it early leaves the archive open. */
  bytes(): AsyncIterable<Buffer>;
}

/** The plain files of a tar archive. If it is damaged, those before the damage come first, and then it throws. */
export async function* membersOf(file: ListedFile, signal: AbortSignal): AsyncGenerator<ArchivedFile> {
  const stored = bytesOf(file, signal);
  let [left, members] = [expansionLimitOf(file.stats.size), 0];
  function count(bytes: number): void {
    if ((left -= bytes) < 0)
      throw new UnreadableError('it unpacks to far more than its own size: if you trust it, unpack it first');
  }
  try {
    let start = await peek(stored);
    for (let layer = 0; layer < MOST_GZIP_LAYERS && isGzip(start.head); layer += 1)
      start = await peek(gunzip(start.all));
    // logrotate leaves an empty file behind.
    if (start.head.length === 0) return;
    for await (const { path, size, special, bytes } of tarMembers(start.all, count)) {
      if (++members > MAX_MEMBERS) throw new UnreadableError('it has more than a million members: unpack it first');
      async function* peeked(): AsyncGenerator<Buffer> {
        yield* (await peek(bytes())).all;
      }
      if (special === undefined) yield { name: basename(path), size, bytes: peeked };
    }
  } finally {
    await stored.return(undefined);
  }
}
