import type { Socket } from 'node:net';
import fastifyPlugin from 'fastify-plugin';
import { sendError } from './errors.js';

const SWEEP_MS = 25;

/** On close, finishes the answers in flight, for `graceMs` at most, and refuses new requests. */
export const closing = fastifyPlugin<{ graceMs: number }>(async (app, { graceMs }) => {
  const sockets = new Set<Socket>();
  let timers: NodeJS.Timeout[] | undefined;

  app.server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });

  app.addHook('onRequest', (_request, reply, done) => {
    if (timers === undefined) done();
    else sendError(reply, 503, 'The server is stopping. Try again shortly.', 1);
  });

  // Node.js closes idle connections once. It would wait for those that fall idle later, or never asked anything.
  function sweep(): void {
    app.server.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  app.addHook('preClose', async () => {
    timers = [setInterval(sweep, SWEEP_MS), setTimeout(() => app.server.closeAllConnections(), graceMs)];
    for (const timer of timers) timer.unref();
  });
  app.addHook('onClose', async () => timers?.forEach(clearTimeout));
});
