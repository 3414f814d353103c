// Lists the plain files in a folder, to any depth. It follows no link. Names are kept as Latin-1, which loses no byte.
import { lstatSync, type Stats } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isFileError } from '../sources/sources.js';

export interface ListedFile {
  path: Buffer;
  name: string;
  stats: Stats;
}

const FILES_A_BATCH = 1000;

/** `onFailure` is told of each folder or file that cannot be looked at. One that has just vanished is no failure. */
export async function* listFiles(
  root: string,
  onFolder: (path: Buffer, stats: Stats) => void,
  onFailure: (path: Buffer, error: Error) => void,
): AsyncGenerator<ListedFile[]> {
  // The operator's own PATH may be a link.
  const waiting = [await realpath(root, 'latin1')];
  let [files, looked]: [ListedFile[], number] = [[], 0];
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    const path = Buffer.from(next, 'latin1');
    try {
      // A follower does this for every file after each change, and the synchronous call costs a fraction.
      const stats = lstatSync(path);
      if (stats.isFile()) files.push({ path, name: path.toString('utf8', next.lastIndexOf('/') + 1), stats });
      if (stats.isDirectory()) {
        onFolder(path, stats);
        for (const name of await readdir(path, 'latin1')) waiting.push(`${next}/${name}`);
      }
    } catch (error) {
      if (!isFileError(error)) throw error;
      if (error.code !== 'ENOENT') onFailure(path, error);
    }
    if (++looked % FILES_A_BATCH > 0) continue;
    yield files;
    files = [];
    await nextTurn();
  }
  yield files;
}
