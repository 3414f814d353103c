// Two passes over a log that parse nothing, and so run at the speed of the disk. Both pause after each chunk.
import { crc32 } from 'node:zlib';
import { LINE_FEED } from '../records/bytes.js';
import type { Checkpoint } from '../records/window.js';
import type { Bookmark } from './bookmarks.js';
import type { LogText } from './log-text.js';

const TRACE_OF_COWRIE = Buffer.from('"cowrie.');

/** The furthest of the bookmarks that is true of this text. */
export async function* furthestMatch(text: LogText, bookmarks: Bookmark[]): AsyncGenerator<void, Bookmark | undefined> {
  const ahead = bookmarks.toSorted((a, b) => b.offset - a.offset);
  let match: Bookmark | undefined;
  let [offset, checksum] = [0, 0];
  if (ahead.length === 0) return undefined;
  for await (const chunk of text.from(0)) {
    while (ahead.length > 0 && ahead.at(-1)!.offset <= offset + chunk.length) {
      const bookmark = ahead.pop()!;
      if (extend(checksum, chunk.subarray(0, bookmark.offset - offset)) === bookmark.checksum) match = bookmark;
    }
    if (ahead.length === 0) break;
    checksum = extend(checksum, chunk);
    offset += chunk.length;
    yield;
  }
  return match;
}

/** Where the last whole line ends, if the text from `start` on has no trace of a Cowrie event; else undefined. */
export async function* endWithoutCowrie(
  text: LogText,
  start: Checkpoint,
): AsyncGenerator<void, Checkpoint | undefined> {
  let place = start;
  let { offset, checksum } = start;
  let seam: Buffer = Buffer.alloc(0);
  for await (const chunk of text.from(offset)) {
    seam = Buffer.concat([seam, chunk.subarray(0, TRACE_OF_COWRIE.length)]);
    if (seam.includes(TRACE_OF_COWRIE) || chunk.includes(TRACE_OF_COWRIE)) return undefined;
    seam = (chunk.length < TRACE_OF_COWRIE.length ? seam : chunk).subarray(-TRACE_OF_COWRIE.length);
    const wholeLines = chunk.lastIndexOf(LINE_FEED) + 1;
    checksum = extend(checksum, chunk.subarray(0, wholeLines));
    if (wholeLines > 0) place = { offset: offset + wholeLines, line: start.line, checksum };
    checksum = extend(checksum, chunk.subarray(wholeLines));
    offset += chunk.length;
    yield;
  }
  return place;
}

/** `crc32` starts again from zero when it is given a buffer with no memory behind it. */
function extend(checksum: number, bytes: Buffer): number {
  return bytes.length === 0 ? checksum : crc32(bytes, checksum);
}
