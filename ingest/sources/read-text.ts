import { type RecordSink, Splitter } from '../records/json/splitter.js';
import { BEGINNING, type Checkpoint } from '../records/window.js';
import type { Bookmark, Content } from './bookmarks.js';
import type { LogText } from './log-text.js';
import { endWithoutCowrie } from './skim.js';

export type Reached = Checkpoint & { content: Content };

export interface Reading {
  sink: RecordSink & { events: number };
  /** Whether the text is taken as complete, so that an unfinished last record is cut off and not just late. */
  settled: boolean;
  /** Called after each chunk, with its size as text and in the file. */
  onChunk(reached: Reached, textBytes: number, fileBytes: number): Promise<void>;
}

/** Sends the records after a bookmark to the sink, pausing after each chunk. Other programs' logs are not parsed. */
export async function* readText(
  text: LogText,
  bookmark: Bookmark | undefined,
  { sink, settled, onChunk }: Reading,
): AsyncGenerator<void, Reached> {
  const { offset, line, checksum, layout } = bookmark ?? BEGINNING;
  const content = bookmark?.content ?? 'other';
  let start: Checkpoint = { offset, line, checksum, layout };
  if (content === 'other') {
    const end = yield* endWithoutCowrie(text, start);
    if (end) return { ...end, content };
    start = BEGINNING;
  }

  yield* text.verify();
  const splitter = new Splitter(sink, start);
  const reached = (): Reached => ({
    ...splitter.place,
    content: sink.events > 0 || content === 'events' ? 'events' : 'trace',
  });
  let position = text.plain ? start.offset : 0;
  for await (const chunk of text.from(start.offset)) {
    if (chunk.length > 0) {
      splitter.push(chunk);
      await onChunk(reached(), chunk.length, text.bytesRead - position);
    }
    position = text.bytesRead;
    yield;
  }
  if (settled) splitter.end(text.damage?.message);
  return reached();
}
