// The explorer's static files. They hold no data, so they need no key.
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { PAGE_HEADERS } from '../plugins/app/http/headers.js';

const BUILT = fileURLToPath(new URL('../web/', import.meta.url));

const EXPLORER_HEADERS = {
  ...PAGE_HEADERS,
  'content-security-policy': `${PAGE_HEADERS['content-security-policy']}; font-src 'self'; require-trusted-types-for 'script'`,
};
const REVALIDATED = { cacheControl: false };

export async function explorer(app: FastifyInstance): Promise<void> {
  // An asset's name changes with its content.
  const assets = { root: `${BUILT}assets`, prefix: '/assets/', maxAge: '365d', immutable: true };
  await app.register(fastifyStatic, { ...assets, wildcard: false, acceptRanges: false });

  app.get('/', { prefixTrailingSlash: 'slash' }, (_request, reply) =>
    reply.headers(EXPLORER_HEADERS).sendFile('index.html', BUILT, REVALIDATED),
  );
  // The page finds its assets and the API relative to its own address.
  if (app.prefix !== '') app.get('', (_request, reply) => reply.redirect(`${app.prefix}/`));
  app.get('/licences.txt', (_request, reply) => reply.sendFile('licences.txt', BUILT, REVALIDATED));
}
