// Saves a file. A link cannot carry the key's header, so the page fetches the file itself.
import type { Bytes, Call } from './call.js';
import { asOf, moment } from './moment.js';
import { send } from './send.js';

type Chunk = Uint8Array<ArrayBuffer>;
type FilePicker = (options: { suggestedName: string }) => Promise<FileSystemFileHandle>;

export const MAX_HELD_MEGABYTES = 200;

const LINE_FEED = 0x0a;
const QUOTE = 0x22;

const { showSaveFilePicker } = globalThis as { showSaveFilePicker?: FilePicker };
export const CAN_STREAM_TO_DISK = showSaveFilePicker !== undefined;

export function saveFile(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Collects the file in memory, and hands it to the browser only when it is whole. */
function inMemory(name: string): WritableStream<Chunk> {
  const chunks: Chunk[] = [];
  let bytes = 0;
  return new WritableStream({
    write(chunk) {
      bytes += chunk.length;
      if (bytes > MAX_HELD_MEGABYTES * 1e6) {
        throw new RangeError(`The file is over ${MAX_HELD_MEGABYTES} MB. Narrow the selection, or use the curl line.`);
      }
      chunks.push(chunk);
    },
    close: () => saveFile(name, chunks),
  });
}

/** Counts the rows of a file as it streams through. A file without rows ends in an error, and so is not saved. */
function rowCounter(isCsv: boolean, onRows: (rows: number) => void): TransformStream<Chunk, Chunk> {
  // CSV begins with a heading, and a quoted cell can hold line feeds.
  let rows = isCsv ? -1 : 0;
  let isQuoted = false;
  return new TransformStream({
    transform(chunk, onward) {
      for (let at = 0; at < chunk.length; at += 1) {
        if (isCsv && chunk[at] === QUOTE) isQuoted = !isQuoted;
        else if (chunk[at] === LINE_FEED && !isQuoted) rows += 1;
      }
      onRows(Math.max(rows, 0));
      onward.enqueue(chunk);
    },
    flush() {
      if (rows <= 0) throw new RangeError('There are no rows.');
    },
  });
}

export interface Download {
  request: Call<Bytes>;
  name: string;
  toDisk: boolean;
}

export async function download(
  { request, name, toDisk }: Download,
  signal: AbortSignal,
  onRows: (rows: number) => void,
): Promise<void> {
  const at = moment.get()!;
  const file = toDisk ? await showSaveFilePicker!({ suggestedName: name }) : undefined;
  const { answer } = await send(request, { signal, amend: (query) => asOf(at, query) });
  // For an empty body, openapi-fetch gives no stream at all.
  const counted = (answer ?? new Blob().stream()).pipeThrough(rowCounter(name.endsWith('.csv'), onRows));
  await counted.pipeTo(file ? await file.createWritable() : inMemory(name), { signal });
}
