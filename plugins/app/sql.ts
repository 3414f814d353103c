// The SQL access layer. A route hands `request.reader` a question, and has no other way to sessions.
import type { FastifyRequest } from 'fastify';
import fastifyPlugin from 'fastify-plugin';
import { Counter, type Registry } from 'prom-client';
import type { Database } from '../../db/engine/database.js';
import { createReaders, type Reader, type Readers, type ReadersOptions } from '../../db/reader.js';
import { endOf } from './http/ending.js';

declare module 'fastify' {
  interface FastifyInstance {
    readers: Readers;
  }
  interface FastifyRequest {
    /** It is set only for the operations that need an API key. */
    reader: Reader;
  }
}

interface SqlOptions extends Omit<ReadersOptions, 'log' | 'onFallback'> {
  database: Database;
  metrics?: Registry;
}

export const sql = fastifyPlugin<SqlOptions>(async (app, options) => {
  const fallbacks = new Counter({
    name: 'unwanted_traffic_column_store_fallbacks_total',
    help: 'Questions that PostgreSQL answered, more slowly, because the column store could not.',
    registers: options.metrics ? [options.metrics] : [],
  });
  const readers = createReaders(options.database, { ...options, log: app.log, onFallback: () => fallbacks.inc() });
  app.decorate('readers', readers);
  app.decorateRequest('reader');
  app.addHook('onRequest', (request: FastifyRequest, reply, done) => {
    request.reader = readers.forRequest({
      caller: request.caller,
      ended: () => endOf(reply),
      onAnswer(plan, version, reasons) {
        request.log.debug({ reqId: request.id, plan, ...reasons }, 'planned');
        if (version !== undefined) reply.header('x-data-version', version);
      },
    });
    done();
  });
  app.addHook('onClose', () => readers.close());
});
