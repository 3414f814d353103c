// Reads Cowrie's recording of a terminal, a "ttylog". It has no header. Each record is six 32-bit numbers, little-endian,
// and then its data: operation, terminal, length of the data, direction, seconds and microseconds.
import { DrawingFilter } from './drawing.js';

/** What is drawn, and how many seconds into the recording. */
export type Frame = [seconds: number, text: string];

export interface Recording {
  /** In seconds since 1970. */
  startedAt: number;
  frames: Frame[];
  /** `cut` if it reached `MOST_RECORDING_BYTES`, and `damaged` if it breaks off before its closing record. */
  ending: 'whole' | 'cut' | 'damaged';
}

/** Of its frames, written as JSON. */
export const MOST_RECORDING_BYTES: number = 10 * 2 ** 20;

const HEADER_BYTES = 24;
const OPERATION = { open: 1, close: 2, write: 3, last: 4 };
const DIRECTION = { output: 2, command: 3 };
/** Writes that come closer together than this are one frame. */
const FRAME_SECONDS = 0.005;
/** A longer pause can only be damage, or a clock that was set. */
const LONGEST_PAUSE_SECONDS = 86_400;
const BYTES_A_FRAME = 16;

class TtylogReader {
  recording: Recording | undefined;
  isOver = false;
  readonly #output = new DrawingFilter();
  #header = Buffer.alloc(0);
  /** The filter for the current record's data, or undefined if that is not shown. */
  #filter: DrawingFilter | undefined;
  #dataLeft = 0;
  #latest = 0;
  #elapsed = 0;
  #bytes = 0;

  #end(ending: Recording['ending']): void {
    if (this.recording) this.recording.ending = ending;
    this.isOver = true;
  }

  #draw(text: string): void {
    if (text === '' || this.isOver) return;
    const { frames } = this.recording!;
    const last = frames.at(-1);
    const isSameFrame = last !== undefined && this.#elapsed - last[0] < FRAME_SECONDS;
    this.#bytes += Buffer.byteLength(JSON.stringify(text)) + (isSameFrame ? -2 : BYTES_A_FRAME);
    if (this.#bytes > MOST_RECORDING_BYTES) this.#end('cut');
    else if (isSameFrame) last[1] += text;
    else frames.push([Math.round(this.#elapsed * 1000) / 1000, text]);
  }

  #beginRecord(header: Buffer): void {
    const [operation, length, direction] = [0, 8, 12].map((at) => header.readInt32LE(at)) as [number, number, number];
    if (operation < OPERATION.open || operation > OPERATION.last || length < 0) return this.#end('damaged');
    const time = header.readUInt32LE(16) + header.readUInt32LE(20) / 1e6;
    if (this.recording) this.#elapsed += Math.min(Math.max(time - this.#latest, 0), LONGEST_PAUSE_SECONDS);
    this.recording ??= { startedAt: Math.floor(time), frames: [], ending: 'damaged' };
    this.#latest = time;
    if (operation === OPERATION.close) return this.#end('whole');
    this.#dataLeft = length;
    // Input is left out, since the terminal echoes it.
    this.#filter = operation === OPERATION.write && direction === DIRECTION.output ? this.#output : undefined;
    if (operation !== OPERATION.write || direction !== DIRECTION.command || length === 0) return;
    // A command has a filter of its own, so that an escape which it leaves open cannot swallow the output.
    this.#filter = new DrawingFilter();
    this.#draw(this.recording.frames.at(-1)?.[1].endsWith('\n') === false ? '\r\n$ ' : '$ ');
  }

  add(chunk: Buffer): void {
    for (let at = 0; at < chunk.length && !this.isOver;) {
      const piece = chunk.subarray(at, at + (this.#dataLeft || HEADER_BYTES - this.#header.length));
      at += piece.length;
      if (this.#dataLeft > 0) {
        this.#dataLeft -= piece.length;
        if (this.#filter) this.#draw(this.#filter.pass(piece));
        if (this.#dataLeft === 0 && this.#filter && this.#filter !== this.#output) this.#draw('\r\n');
        continue;
      }
      const header = Buffer.concat([this.#header, piece]);
      this.#header = header.length < HEADER_BYTES ? header : header.subarray(0, 0);
      if (header.length === HEADER_BYTES) this.#beginRecord(header);
    }
  }
}

/** Gives as much as can be read, or undefined if the bytes do not even begin with a record. */
export async function readTtylog(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<Recording | undefined> {
  const reader = new TtylogReader();
  for await (const chunk of chunks) {
    reader.add(chunk);
    if (reader.isOver) break;
  }
  return reader.recording;
}
