import type { Window } from '../window.js';

/** How far back a scan may look, and so how much of an oversized record stays in memory. */
export const LOOK_BACK_BYTES = 4096;

/** Where a record ends, and what it turned out to be. */
export interface Ending {
  kind: 'object' | 'cut off' | 'text' | 'opening of hits';
  end: number;
  /** Why an object is not to be parsed. */
  excess?: string;
}

/** A search for the end of one record. It goes on where it stopped, so that no byte is looked at again and again. */
export interface Scan {
  readonly start: number;
  /** Looks at the bytes before `limit`; undefined where the record goes on beyond them. */
  advance(window: Window, limit: number): Ending | undefined;
  /** The ending where no more bytes come. */
  stop(window: Window): Ending;
}
