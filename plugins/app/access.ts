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

/** The first operation under a segment speaks for it, since later ones are the exceptions, such as a session's report. */
const ACCESS_BY_SEGMENT = new Map<string | undefined, Access>(
  Object.values<{ path: string; access: Access }>(OPERATIONS)
    .filter(({ access }) => access.budget !== undefined)
    .toReversed()
    .map(({ path, access }) => [firstSegment(path), access]),
);

/**
 * Whether no route takes the request. OPTIONS does have one, from the CORS library, which has answered any preflight by
 * this point.
 */
export const isUnrouted = ({ is404, method }: FastifyRequest): boolean => is404 || method === 'OPTIONS';

export const answersGet = ({ server, url }: FastifyRequest): boolean =>
  server.findRoute({ method: 'GET', url }) !== null;

/**
 * Sets `request.access`: what the contract asks of the request. A path that has no route gets the same checks as its
 * neighbours, so that a 404 or 405 comes only after the rate limit and the key.
 */
export const access = fastifyPlugin<{ basePath: string }>(async (app, { basePath }) => {
  function accessOfUnrouted(request: FastifyRequest): Access {
    const segment = request.url.startsWith(basePath) ? firstSegment(request.url.slice(basePath.length)) : undefined;
    return ACCESS_BY_SEGMENT.get(segment) ?? (answersGet(request) ? OPEN : UNKNOWN_PATH);
  }

  app.decorateRequest('access');
  app.addHook('onRequest', (request, _reply, done) => {
    request.access = isUnrouted(request) ? accessOfUnrouted(request) : (request.routeOptions.config.access ?? OPEN);
    done();
  });
});
