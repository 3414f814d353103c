// The explorer's static files. They hold no data, so they need no key.
import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { FastifyInstance, RouteHandlerMethod } from 'fastify';
import { PAGE_HEADERS } from '../plugins/app/http/headers.js';
import { wholePayload } from '../plugins/app/http/payload.js';

const BUILT = new URL('../web/', import.meta.url);

const TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.woff2': 'font/woff2',
};

const PAGE = {
  ...PAGE_HEADERS,
  'content-security-policy': `${PAGE_HEADERS['content-security-policy']}; font-src 'self'; require-trusted-types-for 'script'`,
};
/** An asset's name changes with its content. */
const ASSET = { 'cache-control': 'public, max-age=31536000, immutable' };

/** Held in memory, so that an upgrade on disk cannot part a running server's page from its assets. */
async function file(path: string, headers: Record<string, string> = {}): Promise<RouteHandlerMethod> {
  const bytes = await readFile(new URL(path, BUILT));
  return async (_request, reply) => wholePayload(reply.headers(headers), TYPES[extname(path)]!, bytes);
}

export async function explorer(app: FastifyInstance): Promise<void> {
  app.get('/', { prefixTrailingSlash: 'slash' }, await file('index.html', PAGE));
  // The page finds its assets and the API relative to its own address.
  if (app.prefix !== '') app.get('', async (_request, reply) => reply.redirect(`${app.prefix}/`));
  app.get('/licences.txt', await file('licences.txt'));
  for (const name of await readdir(new URL('assets/', BUILT))) {
    app.get(`/assets/${name}`, await file(`assets/${name}`, ASSET));
  }
}
