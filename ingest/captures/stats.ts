import type { CaptureCounts } from '../../db/admin/captures.js';

/** The faults of a recording. Any other fault of a file is given in words. */
const FAULTS: Record<string, string> = {
  cut: 'a recording that is kept only to its first 10 MB',
  damaged: 'a recording that breaks off, and is kept as far as it goes',
  unrecorded: 'named as a recording, but not one',
};
const MOST_REMEMBERED = 100_000;

/** What an import has done with the files of `--captures`. */
export class CaptureStats {
  /** How many files were read, those in archives included. */
  files = 0;
  readonly kept: CaptureCounts = { samples: 0, recordings: 0 };
  /** What stored sessions name, and the store lacks. It is counted once, for the summary. */
  missing?: CaptureCounts;
  readonly faults = new Map<string, { count: number; example: string }>();
  /** A follower meets an unreadable file at every look, and counts it once. */
  readonly #noted = new Set<string>();

  constructor(private readonly onFault: (line: string) => void) {}

  note(fault: string, file: string): void {
    if (this.#noted.has(file) || this.#noted.size >= MOST_REMEMBERED) return;
    this.#noted.add(file);
    const words = FAULTS[fault] ?? fault;
    const known = this.faults.get(words) ?? { count: 0, example: file };
    this.faults.set(words, { ...known, count: known.count + 1 });
    this.onFault(`${file}: ${words}.`);
  }
}
