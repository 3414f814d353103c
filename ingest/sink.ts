import type { Batcher } from './batcher.js';
import { toEvent } from './formats/cowrie-json.js';
import type { RecordSink } from './records/json/splitter.js';
import type { ImportStats } from './stats.js';

/** Sorts the records of one log: events go to the batcher, and the rest are counted. */
export class EventSink implements RecordSink {
  events = 0;

  constructor(
    private readonly batcher: Batcher,
    private readonly stats: ImportStats,
    private readonly file: string,
  ) {}

  record(value: unknown, line: number, text: string): void {
    // In JSON that was decoded from bytes, only this escape can make a NUL or a lone surrogate.
    const event = toEvent(value, !text.includes('\\u'));
    if (event === undefined) this.stats.otherProgramsRecords += 1;
    else if (typeof event === 'string') this.skip(event, line);
    else {
      this.events += 1;
      this.batcher.add(event, this.file, line);
    }
  }

  skip(reason: string, line: number): void {
    this.stats.skip(reason, this.file, line);
  }
}
