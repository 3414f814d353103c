import type { FastifyReply } from 'fastify';
import fastifyPlugin from 'fastify-plugin';
import { pino, type Logger } from 'pino';
import { withoutKeys } from '../../db/admin/keys.js';

const STANDARD_ERROR = 2;
const MAX_URL_LENGTH = 1000;
// Lines are written off the event loop. When nobody reads them, they are dropped instead of piling up.
const BUFFERING = { sync: false, maxLength: 16 * 2 ** 20, maxWrite: 2 ** 16 };
const BATCH_MS = 20;

export interface Log {
  logger: Logger;
  /** Takes whole lines, in the logger's format. */
  destination: { write(lines: string): unknown };
}

export function createLog(level: string): Log {
  const destination = pino.destination({ dest: STANDARD_ERROR, ...BUFFERING });
  return { logger: pino({ level, base: undefined }, destination), destination };
}

/** Written out here, since through pino it cost as much as all the rest of a small request. */
function lineOf({ request, raw, elapsedTime }: FastifyReply): string {
  const { id, caller, ip = '', method, originalUrl } = request;
  const url = JSON.stringify(withoutKeys(originalUrl).slice(0, MAX_URL_LENGTH));
  const asked = `"key":${JSON.stringify(caller?.name ?? '')},"client":${JSON.stringify(ip)},"method":"${method}","url":${url}`;
  const answered = `"status":${raw.headersSent ? raw.statusCode : null},"ms":${Math.round(elapsedTime)}`;
  const message = raw.writableFinished ? 'answered' : 'cut short';
  return `{"level":30,"time":${Date.now()},"reqId":"${id}",${asked},${answered},"msg":"${message}"}\n`;
}

/** One line for each request, when its answer ends or its connection does. */
export const logging = fastifyPlugin<Log>(async (app, { logger, destination }) => {
  if (!logger.isLevelEnabled('info')) return;
  let batch = '';

  function flush(): void {
    if (batch !== '') destination.write(batch);
    batch = '';
  }

  function add(line: string): void {
    if (batch === '') setTimeout(flush, BATCH_MS);
    batch += line;
  }

  app.server.on('unreadableRequest', (line: object) => logger.info(line, 'unreadable'));
  app.addHook('onRequest', (_request, reply, done) => {
    reply.raw.on('close', () => add(lineOf(reply)));
    done();
  });
  app.addHook('onClose', async () => flush());
});
