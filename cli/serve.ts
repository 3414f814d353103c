import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, openDatabase } from '../db/engine/database.js';
import { anyKeyEverMade, createKey } from '../db/admin/keys.js';
import { assertMigrated } from '../db/schema/migrate.js';
import { noteAllowList } from '../db/write/feed-days.js';
import { InputError } from '../domain/errors.js';
import { parseFlags } from './arguments.js';
import { columnsFolderOf, type Command, limitHeapGrowth, stopSignal, whenAborted, withDatabase } from './command.js';
import type { Config } from './config.js';
import { serveDemo } from './demo.js';
import { suggestHiding } from './exposed-addresses.js';
import { whileListening } from './http.js';
import { prepareLogs, type FollowedLogs } from './import.js';
import { NO_KEYS } from './keys.js';
import { assertFree } from './listening.js';
import { Locations } from './locations.js';
import { LOG_FLAGS_USAGE, logFlags } from './log-flags.js';
import { watchUnfinishedWork } from './republish.js';
import { print, reasonOf, warn } from './terminal.js';
import { welcome } from './welcome.js';

const POLL_MILLISECONDS = 1000;

async function withReplica(url: string, work: (database: Database) => Promise<void>): Promise<void> {
  const database = await openDatabase({ engine: 'server', url });
  try {
    await assertMigrated(database);
    await work(database);
  } finally {
    await database.close();
  }
}

async function createFirstKey(database: Database, { makesFirstKey }: Config): Promise<string | undefined> {
  if (await anyKeyEverMade(database)) return undefined;
  if (!makesFirstKey) return void warn(NO_KEYS);
  return createKey(database, 'first', { seesPayloads: true }).catch(async (error: unknown) => {
    // Another server, started at the same moment, has made and printed it.
    if (await anyKeyEverMade(database)) return undefined;
    throw error;
  });
}

/**
 * Suggests addresses to hide, once the existing logs are imported. It is only advice, so a failure is just a warning.
 */
async function adviseOnHiding(database: Database, logs: FollowedLogs, signal: AbortSignal): Promise<void> {
  try {
    do await sleep(POLL_MILLISECONDS, undefined, { signal });
    while (logs.hasBacklog());
    await suggestHiding(database);
  } catch (error) {
    if (!signal.aborted) warn(`Cannot look for addresses to hide: ${reasonOf(error)}`);
  }
}

/**
 * Serves HTTP from `reading`. Given a `database` to write to, it also follows the logs and does the background work.
 */
async function serve(
  config: Config,
  logs: FollowedLogs,
  stop: AbortSignal,
  reading: Database,
  database?: Database,
): Promise<void> {
  const locations = await Locations.open(config);
  if (stop.aborted) return;
  if (database) await noteAllowList(database, config.feedAllowList);
  const ending = new AbortController();
  const signal = AbortSignal.any([stop, ending.signal]);
  const tasks: Promise<unknown>[] = [];
  try {
    await whileListening(
      config,
      {
        database: reading,
        generated: false,
        credits: locations.credits,
        networkNames: locations.networkNames,
        columnsFolder: columnsFolderOf(config),
        unfinished: () => (logs.hasBacklog() ? ['import'] : []),
      },
      async (service) => {
        // The key is made only once the server listens. Made earlier, it would be lost unseen if listening failed.
        const key = database && (await createFirstKey(database, config));
        welcome(service.url, { key });
        if (key) print('The key is shown only this once. Make more with `unwanted-traffic keys create NAME`.');

        tasks.push(locations.watch(database, signal));
        if (database) {
          locations.adviseIfMissing();
          tasks.push(
            watchUnfinishedWork({ database, locate: locations.locate, signal }),
            logs.follow({ database, config, locations, signal, metrics: service.metrics }),
            adviseOnHiding(database, logs, signal),
          );
        }
        await Promise.race([whenAborted(stop), Promise.all(tasks)]);
      },
    );
  } finally {
    // Writers finish their batch before the database closes, whichever of them failed.
    ending.abort();
    await Promise.allSettled(tasks);
  }
}

export const serveCommand: Command = {
  usage: `Usage: unwanted-traffic serve [--formats NAME,…] [--timezone NAME] [--captures PATH]… [[NAME=]PATH…]
       unwanted-traffic serve --demo

Serves the API, Swagger UI and the explorer on HOST:PORT (127.0.0.1:3000). Imports each PATH, a
log or a folder of them, and then follows it. NAME=PATH publishes every sensor found
there as NAME. The first start prints an API key, unless FIRST_KEY is off.

  --demo            serves generated traffic from a store of its own, and prints a key at every start
${LOG_FLAGS_USAGE}`,

  async run(args, config) {
    const { values, positionals: paths } = parseFlags(args, { demo: { type: 'boolean' }, ...logFlags });
    const { databaseUrl, readDatabaseUrl } = config;
    const imports = paths.length > 0 || values.captures !== undefined;
    if (values.demo && imports) throw new InputError('--demo takes no PATH: it never mixes with real data.');
    const onlyReads = readDatabaseUrl !== undefined && databaseUrl === undefined;
    if (onlyReads && imports) {
      throw new InputError('Importing a PATH needs DATABASE_URL beside READ_DATABASE_URL.');
    }
    // A missing path fails now, before a store or a key is made.
    const logs = await prepareLogs(paths, values, config);
    if (onlyReads && config.alerts.url)
      warn('This server only reads, so it sends no alerts: give ALERT_URL to the importer.');
    await assertFree({ host: config.host, port: config.port, variable: 'PORT' });
    if (config.metricsPort !== undefined)
      await assertFree({ host: config.host, port: config.metricsPort, variable: 'METRICS_PORT' });

    // DuckDB needs a large part of this process's memory.
    limitHeapGrowth(25);
    // Requests that are under way get their deadline and 30 seconds more.
    const stop = stopSignal(config.queryTimeoutSeconds + 40);
    if (values.demo) return serveDemo(config, stop);
    if (onlyReads) return withReplica(readDatabaseUrl, (reading) => serve(config, logs, stop, reading));
    await withDatabase(config, (database) =>
      readDatabaseUrl === undefined
        ? serve(config, logs, stop, database, database)
        : withReplica(readDatabaseUrl, (reading) => serve(config, logs, stop, reading, database)),
    );
  },
};
