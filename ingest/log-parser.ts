import { isUtf8 } from 'node:buffer';
import { type CowrieEvent, honeypotOf } from '../domain/session/event.js';
import type { Batcher } from './batcher.js';
import type { Format, FormatName, Reading } from './formats/format.js';
import { type Choice, toAskFor } from './formats/index.js';
import type { ImportJob } from './job.js';
import { type OccurrenceCounts, Occurrences } from './occurrences.js';
import { BEGINNING, type Checkpoint, type Parser } from './records/window.js';

/** How far a log has been parsed, with all that is needed to go on from there. */
export interface Reached extends Checkpoint {
  occurrences?: OccurrenceCounts;
  /** Formats that it holds, or may hold, and that were not asked for. */
  withheld?: FormatName[];
}

const FORMAT_OF_COWRIE = { json: 'cowrie-json', csv: 'cowrie-csv', text: 'cowrie-text' } as const;

/** A chunk may begin or end within a character. */
function looksLikeUtf8(chunk: Buffer): boolean {
  let [start, end] = [0, chunk.length];
  while (start < 3 && chunk[start]! >> 6 === 0b10) start += 1;
  while (end > chunk.length - 3 && chunk[end - 1]! >> 6 === 0b10) end -= 1;
  return isUtf8(chunk.subarray(start, chunk[end - 1]! >> 6 === 0b11 ? end - 1 : chunk.length));
}

/** Parses the text of one log: its events go to the batcher, and all else is counted. */
export class LogParser {
  events = 0;
  reached: Reached;
  /** What it seems to be, while it has given no event. */
  seems: string;
  private readonly parser: Parser;
  private readonly occurrences: Occurrences;
  private readonly withheld: Set<FormatName>;
  private hasSkipped = false;
  private isUtf8 = true;

  constructor(
    private readonly job: ImportJob,
    private readonly batcher: Batcher,
    private readonly label: string,
    private readonly choice: Choice & { format: Format },
    { start = BEGINNING, rotatedStates = () => [] }: { start?: Reached; rotatedStates?: () => unknown[] },
  ) {
    const { offset, line, checksum, layout, state } = start;
    [this.reached, this.seems] = [start, choice.seems];
    this.occurrences = new Occurrences(start.occurrences);
    this.withheld = new Set(start.withheld);
    this.parser = choice.format.open({
      start: { offset, line, checksum, layout, state },
      timezone: job.timezone,
      mayHoldJson: choice.mayHoldJson,
      rotatedStates,
      emit: (reading, line) => this.take(reading, line),
    });
  }

  get format(): Format {
    return this.choice.format;
  }

  push(chunk: Buffer): void {
    this.isUtf8 &&= looksLikeUtf8(chunk);
    this.parser.push(chunk);
    this.noteReached();
  }

  pause(): void {
    this.parser.pause?.();
    this.noteReached();
  }

  end(): void {
    this.pause();
    this.parser.end();
    // An unfinished record will be read again, and must not then count as a second one.
    if (this.parser.checkpoint.offset > this.reached.offset) this.noteReached();
    this.reportEncoding();
  }

  private reportEncoding(): void {
    if (!this.isUtf8 && this.events > 0) this.job.stats.noteNotUtf8(this.label);
  }

  private noteReached(): void {
    const withheld = this.withheld.size === 0 ? undefined : [...this.withheld];
    this.reached = { ...this.parser.checkpoint, occurrences: this.occurrences.saved, withheld };
    this.reportEncoding();
  }

  private take(reading: Reading, line: number): void {
    if (reading === undefined) this.job.stats.otherProgramsRecords += 1;
    else if (typeof reading === 'string') this.skip(reading, line);
    else if (!Array.isArray(reading)) this.add(reading, line);
    else for (const event of reading) this.add(event, line);
  }

  private skip(reason: string, line: number): void {
    this.job.stats.skip(reason, this.label, line);
    if (this.hasSkipped || reason === 'not a JSON object' || reason === 'cut off') return;
    this.hasSkipped = true;
    this.seems = `${this.choice.format.description}, but all that it has was skipped: ${reason}`;
  }

  private add(event: CowrieEvent, line: number): void {
    const format = honeypotOf(event.eventid) === 'heralding' ? 'heralding' : FORMAT_OF_COWRIE[event.format];
    if (!this.choice.allowed.includes(format)) {
      this.withheld.add(format);
      this.seems = toAskFor(format);
      return this.job.stats.withhold(format);
    }
    if (event.precision !== 1) event.occurrence = this.occurrences.count(event);
    event.source = this.label;
    this.events += 1;
    this.batcher.add(event, this.label, line);
  }
}
