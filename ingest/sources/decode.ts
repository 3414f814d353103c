import { gunzip, isGzip } from './gzip.js';

/** A few milliseconds of parsing. */
export const CHUNK_BYTES = 256 * 1024;

function* piecesOf(bytes: Buffer, size: number): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

/** By the byte order mark, or else by JSON's first two characters, which are ASCII. */
function utf16Of(head: Buffer): string | undefined {
  const start = head.toString('latin1', 0, 4);
  if (/^(?:\xff\xfe(?!\0\0)|[{[]\0[^\0]\0)/.test(start)) return 'utf-16le';
  return /^(?:\xfe\xff|\0[{[]\0[^\0])/.test(start) ? 'utf-16be' : undefined;
}

/** Whether bytes that start so are their own text, in which an offset can be sought. */
export function isPlain(head: Buffer): boolean {
  return !isGzip(head) && utf16Of(head) === undefined;
}

async function* fromUtf16(bytes: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

type Conversion = (head: Buffer, bytes: AsyncIterable<Buffer>) => AsyncIterable<Buffer>;

/** Lets the first four bytes choose how the whole is converted. */
async function* byHead(bytes: AsyncIterable<Buffer>, convert: Conversion): AsyncGenerator<Buffer> {
  const rest = (async function* (): AsyncGenerator<Buffer> {
    for await (const chunk of bytes) yield* piecesOf(chunk, CHUNK_BYTES);
  })();
  let head = Buffer.alloc(0);
  async function* whole(): AsyncGenerator<Buffer> {
    yield head;
    yield* rest;
  }
  try {
    while (head.length < 4) {
      const { done, value } = await rest.next();
      if (done) break;
      head = Buffer.concat([head, value]);
    }
    yield* convert(head, whole());
  } finally {
    await rest.return(undefined);
  }
}

/** A log's bytes as UTF-8 text in chunks of bounded size, whether they are gzip, UTF-16, both or neither. */
export function decode(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const unpacked = byHead(bytes, (head, all) => (isGzip(head) ? gunzip(all) : all));
  return byHead(unpacked, (head, all) => {
    const encoding = utf16Of(head);
    return encoding === undefined ? all : fromUtf16(all, encoding);
  });
}
