import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CowrieEvent } from '../domain/session/event.js';
import type { ImportJob } from './job.js';
import { type PendingBatch, storeBatch } from './store-batch.js';

const MAX_EVENTS = 20_000;
const MAX_BYTES = 10 * 1024 * 1024;
const MAX_BOOKMARKS = 2000;
/** While following, new lines wait behind the batches of a backlog, so each batch is sized to take about this long. */
const FOLLOWING_BATCH_MS = 500;
const MIN_BYTES = 1024 * 1024;

function emptyBatch(publishAs?: string): PendingBatch {
  return { publishAs, events: [], files: [], lines: [], bookmarks: new Map() };
}

/** Gathers events into batches, and stores one while the next is read. */
export class Batcher {
  private batch = emptyBatch();
  private bytes = 0;
  private maxBytes: number;
  private storing: Promise<void> = Promise.resolve();

  constructor(private readonly job: ImportJob) {
    this.maxBytes = job.following ? MIN_BYTES : MAX_BYTES;
  }

  /** Sets the sensor name for the events that come next. */
  async publishAs(name: string | undefined): Promise<void> {
    if (name === this.batch.publishAs) return;
    await this.send();
    this.batch.publishAs = name;
  }

  add(event: CowrieEvent, file: string, line: number): void {
    this.batch.events.push(event);
    this.batch.files.push(file);
    this.batch.lines.push(line);
  }

  /** Sets a bookmark. It is committed together with the events added so far, and never before them. */
  mark(key: string, value: unknown): void {
    this.batch.bookmarks.set(key, value);
  }

  /** To be called after each chunk of text: sends a full batch, and lets the writer and HTTP requests have a turn. */
  async pace(bytes: number): Promise<void> {
    this.bytes += bytes;
    const { events, bookmarks } = this.batch;
    if (events.length >= MAX_EVENTS || this.bytes >= this.maxBytes || bookmarks.size >= MAX_BOOKMARKS)
      await this.send();
    await nextTurn();
  }

  /**
   * Starts to store what is gathered, once the batch before it is stored. It returns when the database has the rows, so
   * that the next batch is parsed while the database works. Parsed earlier, it would only hold the folding up.
   */
  async send(): Promise<void> {
    await this.storing;
    const { batch, bytes } = this;
    this.batch = emptyBatch(batch.publishAs);
    this.bytes = 0;
    if (batch.events.length === 0 && batch.bookmarks.size === 0) return;
    await new Promise<void>((resume) => {
      // The next call awaits this promise, and throws its error.
      this.storing = this.store(batch, bytes, resume);
      this.storing.then(resume, () => resume());
    });
  }

  /** Returns when everything gathered is stored. */
  async flush(): Promise<void> {
    await this.send();
    await this.storing;
  }

  private async store(batch: PendingBatch, bytes: number, onSent: () => void): Promise<void> {
    const began = performance.now();
    await storeBatch(this.job, batch, onSent);
    if (!this.job.following || bytes < MIN_BYTES) return;
    const fitting = (bytes * FOLLOWING_BATCH_MS) / (performance.now() - began);
    this.maxBytes = Math.min(MAX_BYTES, Math.max(MIN_BYTES, fitting));
  }
}
