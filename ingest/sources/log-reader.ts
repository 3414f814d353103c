import { type FileHandle, open } from 'node:fs/promises';
import type { Batcher } from '../batcher.js';
import type { ImportJob } from '../job.js';
import { EventSink } from '../sink.js';
import type { Bookmark } from './bookmarks.js';
import { FileReport } from './file-report.js';
import { type FileState, type LogFile, stateOf } from './listing.js';
import { LogText } from './log-text.js';
import { type Reached, readText } from './read-text.js';
import { furthestMatch } from './skim.js';
import { isFileError } from './sources.js';

/** A followed file that has not changed for this long is taken as it is, even with no last line feed. */
const SETTLED_AFTER_MS = 15_000;
/** A followed log stays open until it has not changed for this long, so that its end is read wherever it is moved. */
const OPEN_FOR_MS = 2 * 86_400_000;
const RETRY_AFTER_MS = 2000;
/** Checking a growing file from its start, at every new line, would cost too much: its size buys it time. */
const BYTES_A_MILLISECOND_OF_TRUST = 1024;

/** Imports one file from where its bookmark says, and again whenever it has changed. */
export class LogReader {
  /** No longer under any name that is followed, but still open. */
  detached = false;
  /** Detached, and under no other name either. */
  deleted = false;
  /** Whether the file had left its path by the time that it was to be opened. A new listing will show where to. */
  missed = false;
  private readonly report: FileReport;
  private handle?: FileHandle;
  private pass?: AsyncGenerator<void>;
  /** The file as the latest pass found it, and the bookmark that it left. */
  private seen?: FileState;
  private bookmark?: Bookmark;
  private changedAt = 0;
  private trustedUntil = 0;
  private revisitAt = Infinity;

  constructor(
    private readonly job: ImportJob,
    private readonly batcher: Batcher,
    public file: LogFile,
  ) {
    this.report = new FileReport(job.stats);
  }

  get isOpen(): boolean {
    return this.handle !== undefined;
  }

  get isRecent(): boolean {
    return Date.now() - this.file.modified <= OPEN_FOR_MS;
  }

  get hasWork(): boolean {
    return this.pass !== undefined || this.seen?.signature !== this.file.signature || Date.now() >= this.revisitAt;
  }

  /** Reads on for at least one chunk; true where the end is reached. */
  async readUntil(deadline: number): Promise<boolean> {
    await this.batcher.publishAs(this.file.name);
    this.pass ??= this.read();
    do {
      this.job.signal.throwIfAborted();
      if ((await this.pass.next()).done) this.pass = undefined;
    } while (this.pass && Date.now() < deadline);
    return this.pass === undefined;
  }

  /** Looks at a detached file through its handle. */
  async refresh(): Promise<void> {
    const stats = await this.handle?.stat({ bigint: true }).catch(() => undefined);
    if (stats) this.file = { ...this.file, ...stateOf(stats) };
    this.deleted = !stats?.nlink;
  }

  async close(): Promise<void> {
    await this.pass?.return(undefined);
    await this.handle?.close();
    this.pass = this.handle = undefined;
  }

  private async *read(): AsyncGenerator<void> {
    const { file, seen } = this;
    // At first sight there is only the file's own time to go by, which may be another machine's.
    if (seen?.signature !== file.signature) this.changedAt = seen ? Date.now() : Math.min(file.modified, Date.now());
    [this.seen, this.revisitAt, this.missed] = [file, Infinity, false];
    try {
      const stored = this.job.bookmarks.at(file);
      // A named file with no event is read every time, to say what it is.
      const unchanged = stored?.signature === file.signature && (stored.content === 'events' || !file.named);
      const hasNews = !unchanged && file.size > 0;
      if (hasNews || file.named || (this.job.following && this.isRecent)) this.handle ??= await this.open(file);
      if (unchanged) this.report.unchanged(stored.content);
      else if (hasNews && this.handle) {
        const text = await LogText.of(this.handle, file.size);
        yield* this.readNews(text, this.bookmark ?? stored, seen !== undefined && file.size > seen.size);
      }
    } catch (error) {
      if (!isFileError(error)) throw error;
      if (error.code === 'ENOENT') this.missed = true;
      else this.report.unreadable(file, error);
      this.revisitAt = Date.now() + RETRY_AFTER_MS;
    }
    if (this.missed) this.revisitAt = Date.now();
    this.report.advance(file.size);
    await this.batcher.pace(0);
  }

  private async open({ path, inode }: LogFile): Promise<FileHandle | undefined> {
    const handle = await open(path);
    this.missed = stateOf(await handle.stat({ bigint: true })).inode !== inode;
    if (!this.missed) return handle;
    await handle.close();
    return undefined;
  }

  private async *readNews(text: LogText, last: Bookmark | undefined, grown: boolean): AsyncGenerator<void> {
    const { file, batcher, job } = this;
    const head = text.identity;
    const copies = job.bookmarks.withHead(head, file);
    const trusted = grown && last?.head === head && Date.now() < this.trustedUntil;
    const match = trusted ? last : yield* furthestMatch(text, last ? [...copies, last] : copies);
    if (!trusted) this.trustedUntil = Date.now() + file.size / BYTES_A_MILLISECOND_OF_TRUST;

    const settled = !job.following || Date.now() - this.changedAt >= SETTLED_AFTER_MS;
    if (!settled || trusted) this.revisitAt = this.changedAt + SETTLED_AFTER_MS;
    // A rotated log that is still being compressed: what it holds so far is imported already.
    if (!settled && match === undefined && copies.length > 0 && text.damage?.kind === 'data cut off') return;

    const save = (reached: Reached, signature?: string): void => {
      this.bookmark = { ...reached, head, modified: file.modified, signature };
      // Another program's busy log is not worth a write at every line.
      const worthStoring = reached.content !== 'other' || signature !== undefined || last === undefined;
      if (worthStoring && !this.detached) job.bookmarks.save(batcher, this.file, this.bookmark);
    };
    const reached = yield* readText(text, match, {
      sink: new EventSink(batcher, job.stats, file.path),
      settled,
      onChunk: (soFar, textBytes, fileBytes) => {
        save(soFar);
        if (soFar.content === 'events') this.report.holdsEvents();
        this.report.advance(text.bytesRead, fileBytes);
        return batcher.pace(textBytes);
      },
    });
    const finished = !trusted && (settled || (reached.offset === text.length && reached.content === 'events'));
    if (finished) this.revisitAt = Infinity;
    // What lies behind damage is not imported, so every run must say so again.
    save(reached, finished && !text.damage?.hidesRest ? file.signature : undefined);
    this.report.read(file, reached.content, text, settled);
  }
}
