import type { CowrieEvent } from '../../domain/session/event.js';
import type { Checkpoint, Parser } from '../records/window.js';

export const FORMAT_NAMES = ['cowrie-json', 'cowrie-csv', 'cowrie-text', 'heralding'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export interface FormatOptions {
  /** What folders and archives give besides `cowrie-json`. */
  formats?: readonly FormatName[];
  /** The zone of times that Kibana wrote. */
  timezone?: string;
}

/** What a record gives: events, the reason to skip it, or undefined where it is another program's. */
export type Reading = CowrieEvent | CowrieEvent[] | string | undefined;

export interface ParserContext extends Pick<FormatOptions, 'timezone'> {
  start: Checkpoint;
  /** Whether a text log may be a container's output, with the JSON log between its lines. */
  mayHoldJson?: boolean;
  /** The states that the other files of this log, as it was rotated, have reached. */
  rotatedStates(): unknown[];
  emit(reading: Reading, line: number): void;
}

/** Turns records into events, with no I/O. */
export interface Format {
  name: FormatName;
  /** Completes "it seems to be …". */
  description: string;
  /** For JSON: a file that has none of these is not parsed, since other programs' logs can be huge. */
  traces?: string[];
  /** Whether a log with this head is in this format, where no line before this one has told. Both are Latin-1. */
  begins(line: string, head: string): boolean;
  open(context: ParserContext): Parser;
}
