import { read } from 'node:fs';
import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { extract } from 'tar-stream';
import { fromRandomAccessReaderPromise, RandomAccessReader } from 'yauzl';
import { UnreadableError } from '../records/csv.js';
import { peek } from './decode.js';
import { DamagedGzipError } from './gzip.js';
import type { LogText } from './log-text.js';
import { isFileError } from './sources.js';

export interface Member {
  path: string;
  /** Unpacked, as the archive declares it. The libraries hold it to that. */
  size: number;
  /** Set where the member is not an ordinary file: `sparse` is a sparse file in a form that cannot be read. */
  special?: 'sparse' | 'link';
  /** Can be asked for once, and only before the next member. */
  bytes(): AsyncIterable<Buffer>;
}

/** Logs shrink to a tenth or a fiftieth, and an archive that is built to waste time to a thousandth. */
export const MAX_EXPANSION = 200;
const FREE_BYTES = 256 * 1024 * 1024;
export const MAX_MEMBERS = 1_000_000;

/** How many bytes an archive of this size may unpack to. */
export const expansionLimitOf = (size: number): number => FREE_BYTES + MAX_EXPANSION * size;

export const TAR_BLOCK_BYTES = 512;
export const UNPACK = 'unpack the archive with `tar -xf`, and import the folder';

function asDamage(error: unknown): unknown {
  if (error instanceof UnreadableError || isFileError(error)) return error;
  const cause = (error as Error).message.replace(/\.$/, '');
  const advice =
    error instanceof DamagedGzipError ? '`gzip -dc FILE | tar -x` salvages what it can' : 'unpack what you can of it';
  return new UnreadableError(
    `the archive is damaged or of an unknown kind (${cause}), so nothing of it was stored: ${advice}`,
    { cause: error },
  );
}

/**
 * A sparse file is stored without its long runs of NULs, its holes. In the pax form, a map comes first: the number of
 * stored parts, and each one's offset and size, one a line. A hole is given as two NULs, which is enough to keep the
 * lines on its two sides apart.
 */
async function* withHoles(stored: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const { head, all } = await peek(stored);
  const lines = /^(?:\d{1,15}\n)*/.exec(head.toString('latin1'))![0].split('\n');
  const map = lines.slice(0, 1 + 2 * Number(lines[0]));
  if (map.length === lines.length) throw asDamage(new Error('the map of a sparse file is too long or cut off'));
  const start = Math.ceil((map.join('\n').length + 1) / TAR_BLOCK_BYTES) * TAR_BLOCK_BYTES;
  const sizes = map.filter((_, at) => at > 0 && at % 2 === 0).map(Number);
  let [position, endOfPart] = [0, start + (sizes.shift() ?? 0)];
  for await (const chunk of all) {
    let from = Math.max(0, start - position);
    for (; sizes.length > 0 && endOfPart < position + chunk.length; endOfPart += sizes.shift()!) {
      yield chunk.subarray(from, (from = endOfPart - position));
      yield Buffer.alloc(2);
    }
    yield chunk.subarray(from);
    position += chunk.length;
  }
}

/** `count` is told of every unpacked byte, also of those that belong to no member. */
export async function* tarMembers(
  archive: AsyncIterable<Buffer>,
  count: (bytes: number) => void,
): AsyncGenerator<Member> {
  let [length, endOfData, endOfMembers] = [0, 0, 0];
  let sparsePath: string | undefined;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of archive) {
      count(chunk.length);
      const last = chunk.findLastIndex((byte) => byte !== 0);
      if (last >= 0) endOfData = length + last + 1;
      length += chunk.length;
      yield chunk;
    }
  }
  const [source, tar] = [Readable.from(counted(), { objectMode: false }), extract()];
  let failure: unknown;
  source.on('error', (error) => tar.destroy((failure = error))).pipe(tar as unknown as NodeJS.WritableStream);
  try {
    for await (const entry of tar) {
      // The caller may stop reading a member while a read is still under way. Both it and the draining below use this
      // one generator, so the draining waits for that read.
      const chunks = (async function* (): AsyncGenerator<Buffer> {
        try {
          yield* entry as AsyncIterable<Buffer>;
        } catch (error) {
          throw asDamage(failure ?? error);
        }
      })();
      const { name, size, type } = entry.header;
      const extended = (entry.header.pax ?? {}) as Record<string, string>;
      const member = { path: extended['GNU.sparse.name'] ?? name, size, bytes: (): AsyncGenerator<Buffer> => chunks };
      if (extended['GNU.sparse.major'] === '1')
        yield { ...member, bytes: (): AsyncGenerator<Buffer> => withHoles(chunks) };
      // Older forms of a sparse file have a type that the library does not know, or keep their map in the header.
      else if (type === null || Object.keys(extended).some((key) => key.startsWith('GNU.sparse.'))) {
        sparsePath = member.path;
        if (!name.endsWith('/')) yield { ...member, special: 'sparse' };
      } else if (type === 'file' || type === 'contiguous-file') yield member;
      else if (type === 'link' || type === 'symlink') yield { ...member, special: 'link' };
      while (!(await chunks.next()).done);
      endOfMembers = entry.offset + TAR_BLOCK_BYTES * (1 + Math.ceil(size / TAR_BLOCK_BYTES));
    }
    // A tar ends with blocks of NULs. The library does not ask for them, so a cut between two members would go unseen.
    if (length < Math.max(endOfMembers, endOfData) + TAR_BLOCK_BYTES) throw new Error('it is cut off');
  } catch (error) {
    // A sparse file with many holes has further headers, which the library takes for damage.
    if (sparsePath !== undefined && failure === undefined && !(error instanceof UnreadableError))
      throw new UnreadableError(
        `it is damaged, or its member ${sparsePath} is a sparse file, so nothing of it was stored: ${UNPACK}`,
      );
    throw asDamage(failure ?? error);
  } finally {
    source.destroy();
  }
}

/** Lets yauzl read our open file. Given the descriptor itself, yauzl would close it. */
class OpenFile extends RandomAccessReader {
  constructor(private readonly text: LogText) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.text.bytesFrom(start, end), { objectMode: false });
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    read(this.text.handle.fd, buffer, offset, length, position, done);
  }
}

export async function* zipMembers(text: LogText): AsyncGenerator<Member> {
  try {
    // Names are only shown, never written to, so one that yauzl would refuse is harmless.
    const zip = await fromRandomAccessReaderPromise(new OpenFile(text), text.size, { decodeStrings: false });
    for await (const entry of zip.eachEntry()) {
      const path = entry.fileNameRaw.toString().replaceAll('\\', '/');
      async function* bytes(): AsyncGenerator<Buffer> {
        if (!entry.canDecodeFileData()) {
          throw new UnreadableError(
            `its member ${path} is encrypted, or packed by another method than deflate: unpack it first`,
          );
        }
        let checksum = 0;
        try {
          for await (const chunk of await zip.openReadStreamPromise(entry)) {
            checksum = crc32(chunk as Buffer, checksum);
            yield chunk;
          }
          // yauzl leaves this check to its caller.
          if (checksum !== entry.crc32) throw new Error(`the checksum of ${path} is wrong`);
        } catch (error) {
          throw asDamage(error);
        }
      }
      if (!path.endsWith('/')) yield { path, size: entry.uncompressedSize, bytes };
    }
  } catch (error) {
    throw asDamage(error);
  }
}
