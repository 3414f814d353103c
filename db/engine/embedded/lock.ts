import { randomBytes } from 'node:crypto';
import { readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode } from '../errors.js';
import { listen, tryConnect } from './sockets.js';

const CLAIM = 'claim-';
const DRAFT = 'draft-';

export type Unlock = () => Promise<void>;

/**
 * Locks a folder, or gives undefined when another holds it or is trying for it at the same moment.
 *
 * A claim is a listening socket, so it dies with its process, and means the same in every container. Each contender
 * publishes its claim before it looks for others: of two, at least one sees the other, and withdraws.
 */
export async function tryLock(folder: string): Promise<Unlock | undefined> {
  const id = randomBytes(8).toString('hex');
  // A socket refuses connections for a moment after its file appears. So that a claim never looks dead, it gets
  // its real name only once it listens.
  const server = await listen(join(folder, DRAFT + id), (socket) => socket.destroy());
  async function unlock(): Promise<void> {
    server.close();
    await rm(join(folder, CLAIM + id), { force: true });
  }

  try {
    await rename(join(folder, DRAFT + id), join(folder, CLAIM + id));
    if (!(await hasRival(folder, id))) return unlock;
  } catch (error) {
    // ENOENT: a rival swept the draft away. EAGAIN: a rival is alive, but too busy to accept.
    if (!['ENOENT', 'EAGAIN'].includes(errorCode(error))) {
      await unlock();
      throw error;
    }
  }
  await unlock();
  return undefined;
}

/** Also sweeps away what the dead left behind; names are never reused, so that is safe. */
async function hasRival(folder: string, id: string): Promise<boolean> {
  for (const name of await readdir(folder)) {
    if (name.endsWith(id) || !(name.startsWith(CLAIM) || name.startsWith(DRAFT))) continue;
    const socket = await tryConnect(join(folder, name));
    socket?.destroy();
    if (!socket) await rm(join(folder, name), { force: true });
    else if (name.startsWith(CLAIM)) return true;
  }
  return false;
}
