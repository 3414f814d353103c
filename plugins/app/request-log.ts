import type { FastifyReply } from 'fastify';
import fastifyPlugin from 'fastify-plugin';
import { withoutKeys } from '../../db/admin/keys.js';

const MAX_URL_LENGTH = 1000;

function logRequest({ request, raw, elapsedTime, log }: FastifyReply): void {
  const line = {
    reqId: request.id,
    key: request.caller?.name ?? '',
    client: request.ip ?? '',
    method: request.method,
    url: withoutKeys(request.originalUrl).slice(0, MAX_URL_LENGTH),
    status: raw.headersSent ? raw.statusCode : null,
    ms: Math.round(elapsedTime),
  };
  log.info(line, raw.writableFinished ? 'answered' : 'cut short');
}

/** One line for each request, when its answer ends or its connection does. */
export const requestLog = fastifyPlugin(async (app) => {
  app.server.on('unreadableRequest', (line: object) => app.log.info(line, 'unreadable'));
  app.addHook('onRequest', (_request, reply, done) => {
    reply.raw.on('close', () => logRequest(reply));
    done();
  });
});
