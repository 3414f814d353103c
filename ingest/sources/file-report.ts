import { describeContent, NotALogError, OTHER_PROGRAM } from '../formats/refusals.js';
import type { ImportStats } from '../stats.js';
import type { Content } from './bookmarks.js';
import type { LogFile } from './listing.js';
import type { LogText } from './log-text.js';
import { cannotRead } from './sources.js';

/** Text that is empty so far, or whose first record may be unfinished. */
const ONLY_BEGUN = /^[\s\0]*(?:$|[{[][^\n]*$|[[{]\s*\n)/;

/** Enters one file in the stats: once, however often it is read. */
export class FileReport {
  private bytesDone = 0;
  private content?: Content;
  private failure?: string;

  constructor(private readonly stats: ImportStats) {}

  advance(bytesDone: number, bytesRead: number = 0): void {
    this.stats.bytesRead += bytesRead;
    this.stats.bytesDone += Math.max(0, bytesDone - this.bytesDone);
    this.bytesDone = Math.max(bytesDone, this.bytesDone);
  }

  unchanged(content: Content): void {
    if (this.content !== undefined) return;
    this.content = content;
    if (content !== 'events') this.stats.otherFiles += 1;
    else {
      this.stats.files += 1;
      this.stats.unchangedFiles += 1;
    }
  }

  /** Counts the file as soon as it has events, in case the import is interrupted. */
  holdsEvents(): void {
    if (this.content !== 'events') this.stats.files += 1;
    this.content = 'events';
  }

  read({ path, named }: LogFile, content: Content, { head, damage }: LogText, settled: boolean): void {
    this.failure = undefined;
    if (damage?.hidesRest && content === 'events') {
      this.stats.warnOfFirstFew('file', `${path}: nothing after its damage was read; find a sound copy`);
    }
    if (content === 'events') return this.holdsEvents();
    const tooEarly = settled ? head.length === 0 && damage === undefined : ONLY_BEGUN.test(head.toString());
    if (tooEarly || this.content !== undefined) return;
    this.content = content;
    const description = describeContent(head, damage);
    if (named) return void this.stats.failures.push(new NotALogError(path, description));
    if (damage && content === 'trace') this.stats.files += 1;
    else this.stats.otherFiles += 1;
    // Other programs' logs are expected beside Cowrie's, and must not use up the warnings about packed ones.
    if (description !== OTHER_PROGRAM) this.stats.warnOfFirstFew('file', `${path}: passed over: ${description}`);
  }

  unreadable({ path }: LogFile, cause: unknown): void {
    const failure = cannotRead(path, cause);
    if (failure.message !== this.failure) this.stats.failures.push(failure);
    this.failure = failure.message;
  }
}
