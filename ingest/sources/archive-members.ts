import { read } from 'node:fs';
import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { extract } from 'tar-stream';
import { fromRandomAccessReaderPromise, RandomAccessReader } from 'yauzl';
import { UnreadableError } from '../records/csv.js';
import { DamagedGzipError } from './gzip.js';
import type { LogText } from './log-text.js';
import { isFileError } from './sources.js';

export interface Member {
  path: string;
  /** Unpacked, as the archive declares it. The libraries hold it to that. */
  size: number;
  /** Can be asked for once, and only before the next member. */
  bytes(): AsyncIterable<Buffer>;
}

function asDamage(error: unknown): unknown {
  if (error instanceof UnreadableError || isFileError(error)) return error;
  const cause = (error as Error).message.replace(/\.$/, '');
  const advice =
    error instanceof DamagedGzipError ? '`gzip -dc FILE | tar -x` salvages what it can' : 'unpack what you can of it';
  return new UnreadableError(
    `the archive is damaged or of an unknown kind (${cause}), so nothing of it was stored: ${advice}`,
  );
}

/** `count` is told of every unpacked byte, also of those that belong to no member. */
export async function* tarMembers(text: LogText, count: (bytes: number) => void): AsyncGenerator<Member> {
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of text.from(0)) {
      count(chunk.length);
      yield chunk;
    }
  }
  const [source, tar] = [Readable.from(counted(), { objectMode: false }), extract()];
  let failure: unknown;
  source.on('error', (error) => tar.destroy((failure = error))).pipe(tar as unknown as NodeJS.WritableStream);
  try {
    for await (const entry of tar) {
      // Its reader may stop anywhere, with a read still under way. One generator makes the draining queue behind that.
      const chunks = (async function* (): AsyncGenerator<Buffer> {
        try {
          yield* entry as AsyncIterable<Buffer>;
        } catch (error) {
          throw asDamage(failure ?? error);
        }
      })();
      const { name, size, type } = entry.header;
      if (type === 'file' || type === 'contiguous-file') yield { path: name, size, bytes: () => chunks };
      while (!(await chunks.next()).done);
    }
  } catch (error) {
    throw asDamage(failure ?? error);
  } finally {
    source.destroy();
  }
}

/** yauzl closes a descriptor that it is given, and this one is not its to close. */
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
