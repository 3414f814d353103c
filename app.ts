import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import type { Registry } from 'prom-client';
import type { ColumnStoreOptions } from './db/columns/column-store.js';
import type { Database } from './db/engine/database.js';
import type { AllowList } from './domain/feeds/indicators.js';
import type { Deployment } from './openapi/document.js';
import { accept } from './plugins/app/accept.js';
import { access } from './plugins/app/access.js';
import { auth } from './plugins/app/auth.js';
import { closing } from './plugins/app/closing.js';
import { contract } from './plugins/app/contract/index.js';
import { createServer } from './plugins/app/http/server.js';
import { metrics } from './plugins/app/metrics.js';
import { requestLog } from './plugins/app/request-log.js';
import { sql } from './plugins/app/sql.js';
import { unrouted } from './plugins/app/unrouted.js';
import { COMPRESSION } from './plugins/external/compress.js';
import { cors } from './plugins/external/cors.js';
import { createLogger } from './plugins/external/pino.js';
import { rateLimits, type RateLimitOptions } from './plugins/external/rate-limits/index.js';
import { ROUTES } from './routes/index.js';

export interface AppOptions extends Deployment, RateLimitOptions {
  /** May be read-only. The caller closes it, after the app. */
  database: Database;
  trustProxy: string[];
  corsOrigins: string[];
  queryTimeoutSeconds: number;
  /** How long a client may take over its request; 30 unless given. */
  clientTimeoutSeconds?: number;
  logLevel: string;
  feedAllowList: AllowList;
  /** Where people open the explorer, with no slash at the end. */
  publicUrl?: string;
  metrics?: Registry;
  /** Where the column store keeps its file. Without it, PostgreSQL answers everything. */
  columnsFolder?: string;
  columnStore?: ColumnStoreOptions;
  /** Where long answers wait in temporary files until their clients have taken them. */
  spoolFolder: string;
  /** Background work of this process that the store does not know of, such as an import's backlog. */
  unfinished?(): string[];
  /** The names of autonomous systems, by number, from the location databases. */
  networkNames?(): Promise<ReadonlyMap<number, string>>;
}

/** Assembles the service. It never listens, and never reads the environment. */
export async function buildApp({ logLevel, ...options }: AppOptions): Promise<FastifyInstance> {
  const { database, basePath, trustProxy, queryTimeoutSeconds, clientTimeoutSeconds = 30 } = options;
  const requestMs = clientTimeoutSeconds * 1000;
  // A connection is silent while its query runs.
  const silenceMs = requestMs + Math.ceil(queryTimeoutSeconds * 1000);
  const app = createServer({ logger: createLogger(logLevel), trustProxy, requestMs, silenceMs });

  // A request passes through these plugins in this order, and the first to refuse it answers.
  app.register(requestLog);
  if (options.metrics) app.register(metrics, { registry: options.metrics });
  if (options.corsOrigins.length > 0) app.register(cors, { origins: options.corsOrigins });
  app.register(closing, { graceMs: silenceMs });
  app.register(access, { basePath });
  app.register(rateLimits, options);
  app.register(auth, { database, contact: options.contact });
  app.register(accept);
  app.register(unrouted, { basePath });
  app.register(sql, options);
  app.register(compress, COMPRESSION);
  app.register(contract);

  for (const routes of ROUTES) app.register<typeof options>(routes, { ...options, prefix: basePath });
  return app;
}
