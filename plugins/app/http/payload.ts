// Turns text of any size into what a handler returns, with an ETag, and without holding the event loop.
import { createHash, hash } from 'node:crypto';
import { Readable } from 'node:stream';
import { setImmediate as pause } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';

/** Undefined is an answer with no body. */
export type Payload = string | Buffer | Readable | undefined;

const CHUNK_LENGTH = 2 ** 17;
/** An ETag has to be known before the first byte is sent, so this much is held back. Longer answers have none. */
const MAX_HELD_BYTES = 32 * 2 ** 20;

/** Every chunk but the last is at least CHUNK_LENGTH long. */
function* inChunks(pieces: Iterable<string>): Generator<string, undefined> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** Other requests get a turn between chunks, even when the client reads as fast as they are made. */
export async function* pacedBytes(pieces: Iterable<string>): AsyncGenerator<Buffer> {
  for (const chunk of inChunks(pieces)) {
    if (chunk !== '') yield Buffer.from(chunk);
    await pause();
  }
}

/** Reads ahead by one chunk only. A HEAD request's body is never made. */
export function streamOf(reply: FastifyReply, chunks: AsyncIterable<Buffer>): Readable {
  return Readable.from(reply.request.method === 'HEAD' ? [] : chunks, { objectMode: false });
}

/** The tag is weak, because compression changes the bytes. */
function isUnchanged(reply: FastifyReply, digest: string): boolean {
  reply.header('etag', `W/"${digest}"`);
  const known = reply.request.headers['if-none-match'];
  if (known === undefined || !(known === '*' || known.includes(`"${digest}"`))) return false;
  reply.code(304).removeHeader('content-type');
  return true;
}

export function wholePayload(reply: FastifyReply, type: string, body: string | Buffer): Payload {
  reply.header('content-type', type);
  return isUnchanged(reply, hash('sha1', body, 'base64url')) ? undefined : body;
}

async function* heldThenRest(held: Buffer[], rest: Iterable<string>): AsyncGenerator<Buffer> {
  while (held.length > 0) yield held.shift()!;
  yield* pacedBytes(rest);
}

async function longPayload(reply: FastifyReply, first: string, rest: Generator<string, undefined>): Promise<Payload> {
  const digest = createHash('sha1');
  const held: Buffer[] = [];
  let bytes = 0;
  for (let chunk: string | undefined = first; chunk !== undefined; chunk = rest.next().value) {
    const buffer = Buffer.from(chunk);
    held.push(buffer);
    digest.update(buffer);
    bytes += buffer.length;
    if (bytes > MAX_HELD_BYTES) return streamOf(reply, heldThenRest(held, rest));
    await pause();
    if (reply.raw.destroyed) return undefined;
  }
  if (isUnchanged(reply, digest.digest('base64url'))) return undefined;
  reply.header('content-length', bytes);
  return streamOf(reply, heldThenRest(held, []));
}

export function textPayload(reply: FastifyReply, type: string, pieces: Iterable<string>): Payload | Promise<Payload> {
  const chunks = inChunks(pieces);
  const first = chunks.next().value!;
  if (first.length >= CHUNK_LENGTH) return longPayload(reply.header('content-type', type), first, chunks);
  // Encoded once, for both the hash and the socket.
  return wholePayload(reply, type, Buffer.from(first));
}
