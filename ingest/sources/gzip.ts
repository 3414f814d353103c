// Members are framed here (RFC 1952), and only inflated by zlib: its own gunzip drops in silence all that follows a
// NUL between members, and discards sound output when other bytes follow.
import { crc32, createInflateRaw } from 'node:zlib';

/** Deflate expands a thousandfold at most, so this bounds what one step unpacks. */
const PACKED_BYTES = 16 * 1024;
const DEFLATE = 8;
const [HAS_CHECKSUM, HAS_EXTRA, HAS_NAME, HAS_COMMENT] = [2, 4, 8, 16];
const PADDING = new Set(Buffer.from('\0\t\n\r '));

/** Thrown after all that could be unpacked has been given out. */
export class DamagedGzipError extends Error {
  constructor(
    readonly kind: 'data cut off' | 'data damaged' | 'checksum wrong',
    /** Where the member that is at fault begins, in the packed bytes. */
    readonly memberStart: number,
  ) {
    super(`gzip ${kind}`);
  }

  /** Whether the input may hold more than was unpacked. */
  get hidesRest(): boolean {
    return this.kind !== 'data cut off';
  }
}

export const isGzip = (head: Buffer): boolean => head[0] === 0x1f && head[1] === 0x8b;

class Input {
  memberStart = 0;
  private position = 0;
  private held: Buffer = Buffer.alloc(0);

  constructor(private readonly chunks: AsyncIterator<Buffer>) {}

  fault(kind: DamagedGzipError['kind']): DamagedGzipError {
    return new DamagedGzipError(kind, this.memberStart);
  }

  /** Passes over padding; false at the end of the input. */
  async findMember(): Promise<boolean> {
    while (await this.fill()) {
      const start = this.held.findIndex((byte) => !PADDING.has(byte));
      this.consume(start < 0 ? this.held.length : start);
      this.memberStart = this.position;
      if (start >= 0) return true;
    }
    return false;
  }

  /** At least one of the next bytes. */
  async peek(): Promise<Buffer> {
    if (!(await this.fill())) throw this.fault('data cut off');
    return this.held.subarray(0, PACKED_BYTES);
  }

  consume(length: number): void {
    this.held = this.held.subarray(length);
    this.position += length;
  }

  async take(length: number): Promise<Buffer> {
    let taken = Buffer.alloc(0);
    while (taken.length < length) {
      const piece = (await this.peek()).subarray(0, length - taken.length);
      this.consume(piece.length);
      taken = Buffer.concat([taken, piece]);
    }
    return taken;
  }

  async passText(): Promise<void> {
    for (let end = -1; end < 0;) {
      const piece = await this.peek();
      end = piece.indexOf(0);
      this.consume(end < 0 ? piece.length : end + 1);
    }
  }

  private async fill(): Promise<boolean> {
    while (this.held.length === 0) {
      const { done, value } = await this.chunks.next();
      if (done) return false;
      this.held = value;
    }
    return true;
  }
}

async function passHeader(input: Input): Promise<void> {
  if (!isGzip(await input.take(2))) throw input.fault('data damaged');
  const [method, flags = 0] = await input.take(8);
  if (method !== DEFLATE) throw input.fault('data damaged');
  if (flags & HAS_EXTRA) await input.take((await input.take(2)).readUInt16LE());
  if (flags & HAS_NAME) await input.passText();
  if (flags & HAS_COMMENT) await input.passText();
  if (flags & HAS_CHECKSUM) await input.take(2);
}

/** Driven by hand, because a stream that fails discards the output that it still holds. */
async function* inflate(input: Input): AsyncGenerator<Buffer> {
  const stream = createInflateRaw({ chunkSize: 64 * 1024 });
  const output: Buffer[] = [];
  let interrupt = (): void => {};
  stream.on('data', (chunk: Buffer) => output.push(chunk));
  stream.on('error', () => interrupt());
  try {
    // The deflated data has ended once zlib leaves some of a piece unused.
    for (let unused = 0; unused === 0;) {
      const [piece, usedBefore] = [await input.peek(), stream.bytesWritten];
      await new Promise<void>((resolve) => {
        interrupt = resolve;
        stream.write(piece, () => resolve());
      });
      while (stream.read() !== null);
      yield* output.splice(0);
      if (stream.errored) throw input.fault('data damaged');
      input.consume(stream.bytesWritten - usedBefore);
      unused = piece.length - (stream.bytesWritten - usedBefore);
    }
  } finally {
    stream.destroy();
  }
}

export async function* gunzip(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const input = new Input(packed[Symbol.asyncIterator]());
  while (await input.findMember()) {
    await passHeader(input);
    let checksum = 0;
    for await (const chunk of inflate(input)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if ((await input.take(8)).readUInt32LE() !== checksum) throw input.fault('checksum wrong');
  }
}
