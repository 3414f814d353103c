import fastifyPlugin from 'fastify-plugin';

const EXPOSED = [
  'Content-Disposition',
  'ETag',
  'Retry-After',
  'X-Data-Version',
  'X-RateLimit-Limit',
  'X-RateLimit-Remaining',
  'X-RateLimit-Reset',
  'X-Total-Records',
].join(', ');

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, HEAD',
  'access-control-allow-headers': 'Accept, Authorization, Content-Type, If-None-Match, X-API-Key',
  'access-control-max-age': '7200',
};

/** Lets pages from `origins` read answers, errors included. Any other OPTIONS request goes on to its 405. */
export const cors = fastifyPlugin<{ origins: string[] }>(async (app, { origins }) => {
  const anyOrigin = origins.includes('*');

  app.addHook('onRequest', ({ method, headers }, reply, done) => {
    reply.header('vary', 'Origin');
    if (headers.origin === undefined || !(anyOrigin || origins.includes(headers.origin))) return done();
    reply.header('access-control-allow-origin', anyOrigin ? '*' : headers.origin);
    // A preflight carries no key, and the browser sends it unasked, so it counts against no budget.
    if (method === 'OPTIONS' && headers['access-control-request-method']) {
      return void reply.code(204).headers(PREFLIGHT).send();
    }
    reply.header('access-control-expose-headers', EXPOSED);
    done();
  });
});
