import fastifyPlugin from 'fastify-plugin';
import { Counter, Histogram, type Registry } from 'prom-client';

const REFUSALS: Record<number, string> = {
  400: 'bad_request',
  401: 'key',
  405: 'method',
  406: 'accept',
  408: 'timeout',
  429: 'rate_limit',
  431: 'too_large',
  503: 'unavailable',
};
// What nginx calls an answer that was not sent to its end.
const CUT_SHORT = 499;

/** Labels come from the routes and never from a request, so their number is bounded. */
export const metrics = fastifyPlugin<{ registry: Registry }>(async (app, { registry }) => {
  const registers = [registry];
  const requests = new Counter({
    name: 'unwanted_traffic_http_requests_total',
    help: 'Requests, by route and status.',
    labelNames: ['route', 'status'],
    registers,
  });
  const latency = new Histogram({
    name: 'unwanted_traffic_http_request_duration_seconds',
    help: 'The time from a request to the end of its answer.',
    labelNames: ['route'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 30],
    registers,
  });
  const refusals = new Counter({
    name: 'unwanted_traffic_http_refusals_total',
    help: 'Requests that were refused, by reason.',
    labelNames: ['reason'],
    registers,
  });
  for (const reason of Object.values(REFUSALS)) refusals.inc({ reason }, 0);

  function count(route: string, status: number): void {
    requests.inc({ route, status });
    if (status in REFUSALS) refusals.inc({ reason: REFUSALS[status] });
  }

  app.server.on('unreadableRequest', ({ status }: { status: number }) => count('none', status));
  app.addHook('onRequest', (request, reply, done) => {
    const started = performance.now();
    reply.raw.on('close', () => {
      const route = request.routeOptions.url ?? 'none';
      count(route, reply.raw.writableFinished ? reply.statusCode : CUT_SHORT);
      latency.observe({ route }, (performance.now() - started) / 1000);
    });
    done();
  });
});
