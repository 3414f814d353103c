import { constants } from 'node:zlib';
import type { FastifyCompressOptions } from '@fastify/compress';
import type { FastifyRequest } from 'fastify';

export const COMPRESSION: FastifyCompressOptions = {
  encodings: ['br', 'gzip'],
  customTypes: /^text\/|json|yaml|javascript|svg/,
  // Fast levels, since every answer is compressed anew.
  zlibOptions: { level: 1 },
  brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } },
  globalDecompression: false,
};

/** Whether text begins with the two bytes of a zlib header (RFC 1950), as `80` does. */
export function looksLikeZlib(text: string): boolean {
  const bytes = Buffer.from(text.slice(0, 2));
  return bytes.length > 1 && (bytes[0]! & 0x8f) === 8 && bytes.readUInt16BE() % 31 === 0;
}

/**
 * For an answer that begins with data, where JSON has a brace and CSV a field's name. The library takes what looks like
 * zlib for compressed already, and would send it plain but labelled. It has no option against that.
 */
export function keepDecodable(request: FastifyRequest, beginning: string = ''): void {
  if (looksLikeZlib(beginning)) request.headers['x-no-compression'] = 'true';
}
