import { once } from 'node:events';
import { Readable } from 'node:stream';
import { constants } from 'node:zlib';
import fastifyCompress from '@fastify/compress';
import fastifyPlugin from 'fastify-plugin';

/** JSON begins with a brace, and these with whatever they list. */
const PLAIN_TEXT = /^text\/(plain|csv)/;

async function beginningOf(payload: string | Buffer | Readable): Promise<Buffer> {
  if (!(payload instanceof Readable)) return Buffer.from(payload.slice(0, 2));
  await once(payload, 'readable');
  const chunk: Buffer | null = payload.read();
  if (chunk !== null) payload.unshift(chunk);
  return chunk ?? Buffer.alloc(0);
}

/** The header of RFC 1950, which text such as `80` happens to be. */
const looksLikeZlib = (bytes: Buffer): boolean =>
  bytes.length > 1 && (bytes[0]! & 0x8f) === 8 && bytes.readUInt16BE() % 31 === 0;

export const compress = fastifyPlugin(async (app) => {
  // The library takes such text for compressed already, and would label it so. It has no option against that.
  app.addHook<string | Buffer | Readable | undefined>('onSend', (request, reply, payload, done) => {
    if (!payload || request.method === 'HEAD' || !PLAIN_TEXT.test(String(reply.getHeader('content-type')))) {
      return done();
    }
    beginningOf(payload).then((bytes) => {
      if (looksLikeZlib(bytes)) request.headers['x-no-compression'] = 'true';
      done();
    }, done);
  });

  await app.register(fastifyCompress, {
    encodings: ['br', 'gzip'],
    customTypes: /^text\/|json|yaml|javascript|svg/,
    // Fast levels, since every answer is compressed anew.
    zlibOptions: { level: 1 },
    brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } },
    globalDecompression: false,
  });
});
