import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { CHUNK_BYTES, decode, isPlain } from './decode.js';
import { HEAD_BYTES } from '../formats/refusals.js';
import { DamagedGzipError, gunzip, isGzip } from './gzip.js';

/** Enough to take in a session's id, and little enough that a new log soon has it. */
const IDENTIFYING_BYTES = 256;

/** The text of an open file, up to the size that it had when it was looked at. */
export class LogText {
  head = Buffer.alloc(0);
  /** How far into the file the latest reading has come. */
  bytesRead = 0;
  /** The length of the text, once a reading has come to its undamaged end. */
  length?: number;
  /** Why the latest reading ended early. */
  damage?: DamagedGzipError;
  /** Whether offsets in the text are offsets in the file. */
  plain = false;
  private packed = false;
  private garbled?: DamagedGzipError;

  private constructor(
    private readonly handle: FileHandle,
    private size: number,
  ) {}

  static async of(handle: FileHandle, size: number): Promise<LogText> {
    const text = new LogText(handle, size);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEAD_BYTES), 0, Math.min(size, HEAD_BYTES), 0);
    text.plain = isPlain(buffer.subarray(0, bytesRead));
    text.packed = isGzip(buffer);
    if (text.plain) text.head = buffer.subarray(0, bytesRead);
    else {
      for await (const chunk of text.from(0)) {
        text.head = Buffer.concat([text.head, chunk.subarray(0, HEAD_BYTES)]);
        if (text.head.length >= HEAD_BYTES) break;
      }
    }
    return text;
  }

  /** The same for a log and for its copies, compressed or grown. */
  get identity(): string {
    return createHash('sha256').update(this.head.subarray(0, IDENTIFYING_BYTES)).digest('base64url').slice(0, 22);
  }

  /** Ends the text before a gzip member whose checksum is wrong: its events would look sound, and be false. */
  async *verify(): AsyncGenerator<void> {
    if (!this.packed) return;
    try {
      const chunks = gunzip(this.bytesFrom(0));
      while (!(await chunks.next()).done) yield;
    } catch (error) {
      if (!(error instanceof DamagedGzipError)) throw error;
      if (error.kind === 'checksum wrong') [this.garbled, this.size] = [error, error.memberStart];
    }
  }

  async *from(offset: number): AsyncGenerator<Buffer> {
    this.damage = this.garbled;
    let position = this.plain ? offset : 0;
    try {
      for await (const chunk of this.plain ? this.bytesFrom(offset) : decode(this.bytesFrom(0))) {
        yield chunk.subarray(Math.max(0, offset - position));
        position += chunk.length;
      }
      if (!this.garbled) this.length = position;
    } catch (error) {
      if (!(error instanceof DamagedGzipError)) throw error;
      this.damage = error;
    }
  }

  private async *bytesFrom(start: number): AsyncGenerator<Buffer> {
    for (this.bytesRead = start; this.bytesRead < this.size;) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, this.size - this.bytesRead));
      const { bytesRead } = await this.handle.read(chunk, 0, chunk.length, this.bytesRead);
      if (bytesRead === 0) return;
      this.bytesRead += bytesRead;
      yield chunk.subarray(0, bytesRead);
    }
  }
}
