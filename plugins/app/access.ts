import type { FastifyRequest } from 'fastify';
import fastifyPlugin from 'fastify-plugin';
import { OPERATIONS } from '../../openapi/generated/schemas.js';
import type { Access } from '../../openapi/operations.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    access: Access;
  }
}

/** Routes outside the contract are pages and static files, which hold no data. */
const OPEN: Access = { basic: false, needsAccept: false };
const UNKNOWN_PATH: Access = { budget: 'other', basic: false, needsAccept: true };

const firstSegment = (path: string): string | undefined => /^\/[^/?]*/.exec(path)?.[0];

const KEYED_SEGMENTS = new Map<string | undefined, Access>(
  Object.values<{ path: string; access: Access }>(OPERATIONS)
    .filter(({ access }) => access.budget !== undefined)
    .map(({ path, access }) => [firstSegment(path), access]),
);

export const answersGet = ({ server, url }: FastifyRequest): boolean =>
  server.findRoute({ method: 'GET', url }) !== null;

/** Tells the later checks what the contract asks of each request, whether or not a route takes it. */
export const access = fastifyPlugin<{ basePath: string }>(async (app, { basePath }) => {
  function unrouted(request: FastifyRequest): Access {
    const segment = request.url.startsWith(basePath) ? firstSegment(request.url.slice(basePath.length)) : undefined;
    return KEYED_SEGMENTS.get(segment) ?? (answersGet(request) ? OPEN : UNKNOWN_PATH);
  }

  app.decorateRequest('access');
  app.addHook('onRequest', (request, _reply, done) => {
    request.access = request.is404 ? unrouted(request) : (request.routeOptions.config.access ?? OPEN);
    done();
  });
});
