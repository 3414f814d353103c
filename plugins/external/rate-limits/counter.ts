import rateLimit, { type RateLimitPluginOptions } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { normalizeAddress, normalizeRange } from '../../../domain/address.js';

const MINUTE_MS = 60_000;
const REMEMBERED_CLIENTS = 200_000;

export interface Usage {
  remaining: number;
  ttlInSeconds: number;
  isExceeded: boolean;
}

/** Counts one request against its client's minute. */
export type Counter = (request: FastifyRequest) => Promise<Usage>;

const IPV4 = /^(?:::ffff:)?(\d{1,3}\.[\d.]{5,11})(?::\d+)?$/;

/** An IPv6 /64 is one client. Some proxies add the port, which would make each connection a new one. */
function clientOf({ ip = '' }: FastifyRequest): string {
  const address = IPV4.exec(ip)?.[1] ?? normalizeAddress(ip.replace(/^\[(.*)\].*/, '$1')) ?? 'unknown';
  return address.includes(':') ? normalizeRange(`${address}/64`)! : address;
}

/** Each counter has a scope of its own, since the library keeps one store for each registration. */
export async function createCounter(app: FastifyInstance, options: RateLimitPluginOptions): Promise<Counter> {
  let counter!: Counter;
  await app.register(async (scope) => {
    const settings = { global: false, timeWindow: MINUTE_MS, cache: REMEMBERED_CLIENTS, keyGenerator: clientOf };
    await scope.register(rateLimit, { ...settings, ...options });
    counter = scope.createRateLimit() as Counter;
  });
  return counter;
}
