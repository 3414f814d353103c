// The SQL access layer: routes pass `request.reader` to the queries in db/read.
import type { ServerResponse } from 'node:http';
import type { FastifyRequest } from 'fastify';
import fastifyPlugin from 'fastify-plugin';
import type { Database } from '../../db/engine/database.js';
import { createReaders, type Readers } from '../../db/reader.js';
import type { Reader } from '../../db/sql.js';

declare module 'fastify' {
  interface FastifyInstance {
    readers: Readers;
  }
  interface FastifyRequest {
    reader: Reader;
  }
}

function whenClientLeaves(response: ServerResponse): AbortSignal {
  if (response.destroyed) return AbortSignal.abort();
  const controller = new AbortController();
  response.once('close', () => response.writableFinished || controller.abort());
  return controller.signal;
}

export const sql = fastifyPlugin<{ database: Database; queryTimeoutSeconds: number }>(async (app, options) => {
  const readers = createReaders(options.database, { timeoutSeconds: options.queryTimeoutSeconds });
  app.decorate('readers', readers);
  app.decorateRequest('reader');
  app.addHook('onRequest', (request: FastifyRequest, reply, done) => {
    // Most requests are cheap, and never ask for the signal.
    let signal: AbortSignal | undefined;
    request.reader = readers.forRequest(request.caller?.name, () => (signal ??= whenClientLeaves(reply.raw)));
    done();
  });
});
