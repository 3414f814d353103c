import { Counter, Gauge, Registry } from 'prom-client';
import type { ImportStats } from '../ingest/stats.js';
import type { Config } from './config.js';
import { serveMetrics } from './listening.js';
import { reasonOf, warn } from './terminal.js';

/** Publishes an import's stats, read at each scrape. */
export function registerImportMetrics(registry: Registry, stats: ImportStats): void {
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name: `unwanted_traffic_import_${name}`,
      help,
      registers,
      collect(): void {
        this.set(read());
      },
    });
  const counter = (name: string, help: string, read: () => number): Counter =>
    new Counter({
      name: `unwanted_traffic_import_${name}_total`,
      help,
      registers,
      collect(): void {
        this.reset();
        this.inc(read());
      },
    });

  gauge('lag_seconds', 'How long the importer has been behind its logs; 0 when all that they hold is stored.', () =>
    stats.behindSince === undefined ? 0 : (Date.now() - stats.behindSince) / 1000,
  );
  counter('events', 'Events added to the store.', () => stats.newEvents);
  counter('sessions', 'Sessions added to the store.', () => stats.newSessions);
  counter('skipped_lines', 'Log lines that could not be imported.', () => stats.skippedLines);
}

/** For an importer with no HTTP server; gives what closes the port. A `serve` with the same settings may have it. */
export async function serveImportMetrics(
  { host, metricsPort }: Config,
  stats: ImportStats,
): Promise<(() => unknown) | void> {
  if (metricsPort === undefined) return;
  const registry = new Registry();
  registerImportMetrics(registry, stats);
  return serveMetrics(registry, { host, port: metricsPort, variable: 'METRICS_PORT' }).catch((error: unknown) =>
    warn(`Importing without metrics. ${reasonOf(error)}`),
  );
}
