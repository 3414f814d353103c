// A sample is what is kept of a file that a session delivered: facts about it, and its text if it is one.
import { parseCommand } from '../session/commands.js';
import { ContentReader, type Content } from './content.js';
import { readScpHeader } from './scp.js';

export interface Sample {
  /** The file as it was captured. */
  file: Pick<Content, 'sha256' | 'sha1' | 'md5' | 'size'>;
  /** What is inside scp's framing, or else the whole file. */
  content: Content;
  isCut: boolean;
  /** What a script would fetch. These join the URLs of each session that has the file, and so reach the feeds. */
  fetchedUrls: string[];
}

const MOST_FETCHED_URLS = 100;
const LONGEST_FETCHED_URL = 1024;

function fetchedUrlsOf({ text, size }: Content): string[] {
  // A server's error page is no script, whatever commands it shows.
  if (text === undefined || /^\s*</.test(text)) return [];
  // The last line of a text that was kept only in part may end in the middle of a URL.
  const lines = Buffer.byteLength(text) < size ? text.slice(0, text.lastIndexOf('\n') + 1) : text;
  const urls = parseCommand(lines).facts.flatMap(([field, url]) => (field === 'fetched_url' ? url : []));
  return urls.filter((url) => url.length <= LONGEST_FETCHED_URL).slice(0, MOST_FETCHED_URLS);
}

/**
 * Reads a file in bounded memory. The first chunk must hold `SCP_HEADER_BYTES`, or the whole file. Only a file that
 * came over standard input, and so `isPiped`, can have scp's framing.
 */
export async function readSample(chunks: AsyncIterable<Buffer> | Iterable<Buffer>, isPiped: boolean): Promise<Sample> {
  const [whole, inside] = [new ContentReader(), new ContentReader()];
  let frame: ReturnType<typeof readScpHeader>;
  let [position, lastByte] = [0, -1];
  for await (const chunk of chunks) {
    if (position === 0 && isPiped) frame = readScpHeader(chunk);
    whole.add(chunk);
    if (frame) inside.add(chunk.subarray(Math.max(frame.from - position, 0), Math.max(frame.to - position, 0)));
    position += chunk.length;
    lastByte = chunk.at(-1) ?? lastByte;
  }
  const file = await whole.end();
  const content = frame?.to === position - 1 && lastByte === 0 ? await inside.end() : file;
  const isCut = content.isCut || (frame !== undefined && frame.to > position);
  const { sha256, sha1, md5, size } = file;
  return { file: { sha256, sha1, md5, size }, content, isCut, fetchedUrls: isCut ? [] : fetchedUrlsOf(content) };
}
