import fastifyPlugin from 'fastify-plugin';
import type { Budget } from '../../../openapi/operations.js';
import { sendError } from '../../app/errors.js';
import { createCounter, type Counter } from './counter.js';
import { connectSharedCounts } from './shared.js';

export interface RateLimitOptions {
  /** Requests a minute for each client address. */
  rateLimits: Record<Budget, number | 'off'>;
  redisUrl?: string;
}

export const rateLimits = fastifyPlugin<RateLimitOptions>(async (app, options) => {
  const share = options.redisUrl === undefined ? undefined : await connectSharedCounts(app, options.redisUrl);
  const budgets = new Map<Budget | undefined, { max: number; count: Counter }>();
  for (const [budget, max] of Object.entries(options.rateLimits) as [Budget, number | 'off'][]) {
    if (max === 'off') continue;
    const own = await createCounter(app, { max });
    budgets.set(budget, { max, count: share ? await share(budget, max, own) : own });
  }

  app.addHook('onRequest', (request, reply, done) => {
    const budget = budgets.get(request.access.budget);
    if (budget === undefined) return done();
    budget.count(request).then(({ remaining, ttlInSeconds, isExceeded }) => {
      const seconds = Math.max(ttlInSeconds, 1);
      reply.header('x-ratelimit-limit', budget.max);
      reply.header('x-ratelimit-remaining', remaining);
      reply.header('x-ratelimit-reset', seconds);
      if (!isExceeded) return done();
      const message = `The rate limit of ${budget.max} requests a minute is spent. Try again in ${seconds} s.`;
      sendError(reply, 429, message, seconds);
    }, done);
  });
});
