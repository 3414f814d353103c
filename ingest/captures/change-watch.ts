// Tells a follower whether a folder of captures is worth listing again. A new or renamed file changes its folder, and
// Cowrie never changes a finished file. So it is enough to look at the folders, and at the few files that may still grow.
import { lstatSync, type Stats } from 'node:fs';

/** A file or a folder that changed this shortly before a listing may change again without a new time. */
const JUST_CHANGED_MS = 2000;
const MAY_GROW_MS = 60_000;
/** An older file that is changed in place is noticed only after this long. */
const LONGEST_UNLISTED_MS = 600_000;

const signatureOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string => `${ino} ${size} ${mtimeMs} ${ctimeMs}`;

/** Made at the start of a listing, and told of all that the listing finds. */
export class ChangeWatch {
  readonly #began = Date.now();
  readonly #watched: [path: Buffer, signature: string][] = [];
  #isUnsure = false;

  note(path: Buffer, stats: Stats, isArchive: boolean): void {
    const age = this.#began - stats.mtimeMs;
    const mayGrow = age < MAY_GROW_MS && stats.mtimeMs < Date.now() + MAY_GROW_MS;
    if (!stats.isDirectory() && !isArchive && !mayGrow) return;
    this.#watched.push([path, signatureOf(stats)]);
    this.#isUnsure ||= age < JUST_CHANGED_MS && stats.mtimeMs <= Date.now();
  }

  /** After a failure, the listing is incomplete. */
  distrust(): void {
    this.#isUnsure = true;
  }

  mayHaveChanged(): boolean {
    if (this.#isUnsure || Date.now() - this.#began > LONGEST_UNLISTED_MS) return true;
    try {
      return this.#watched.some(([path, signature]) => signatureOf(lstatSync(path)) !== signature);
    } catch {
      return true;
    }
  }
}
