import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, openDatabase } from '../db/engine/database.js';
import { isUnavailable } from '../db/engine/errors.js';
import { anyKeyEverMade, createKey } from '../db/admin/keys.js';
import { assertMigrated } from '../db/schema/migrate.js';
import { noteAllowList } from '../db/write/feed-days.js';
import { InputError } from '../domain/errors.js';
import { resolveSources } from '../ingest/sources/sources.js';
import { parseFlags } from './arguments.js';
import { type Command, stopSignal, whenAborted, withDatabase } from './command.js';
import type { Config } from './config.js';
import { serveDemo } from './demo.js';
import { whileListening } from './http.js';
import { followSources } from './import.js';
import { assertFree } from './listening.js';
import { Locations } from './locations.js';
import { republishAloud } from './republish.js';
import { print } from './terminal.js';
import { welcome } from './welcome.js';

const RETRY_MILLISECONDS = 1000;

async function withReplica(url: string, work: (database: Database) => Promise<void>): Promise<void> {
  const database = await openDatabase({ engine: 'server', url });
  try {
    await assertMigrated(database);
    await work(database);
  } finally {
    await database.close();
  }
}

async function createFirstKey(database: Database): Promise<string | undefined> {
  if (await anyKeyEverMade(database)) return undefined;
  return createKey(database, 'first').catch(async (error: unknown) => {
    // Another server, started at the same moment, has made and printed it.
    if (await anyKeyEverMade(database)) return undefined;
    throw error;
  });
}

/** Finishes a change of sensor settings that was interrupted, and outlasts a database restart. */
async function resumeRepublishing(database: Database, locations: Locations, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      return void (await republishAloud(database, locations.locate, signal));
    } catch (error) {
      if (!isUnavailable(error)) throw error;
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

/** HTTP reads from `reading`. Without a `database` to write to, that is all that happens. */
async function serve(
  config: Config,
  paths: string[],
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
      { database: reading, generated: false, credits: locations.credits },
      async (service) => {
        // Only now: a key made before a failure to listen would never be seen.
        const key = database && (await createFirstKey(database));
        welcome(service.url, { key });
        if (key) print('The key is shown only this once. Make more with `unwanted-traffic keys create NAME`.');

        tasks.push(locations.watch(database, signal));
        if (database) {
          locations.adviseIfMissing();
          tasks.push(resumeRepublishing(database, locations, signal));
          if (paths.length > 0)
            tasks.push(followSources({ database, paths, config, locations, signal, metrics: service.metrics }));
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
  usage: `Usage: unwanted-traffic serve [[NAME=]PATH…]
       unwanted-traffic serve --demo

Serves the API, Swagger UI and the explorer on HOST:PORT (127.0.0.1:3000). Imports each PATH, a
Cowrie JSON log or a folder of them, and then follows it. NAME=PATH publishes every sensor found
there as NAME. The first start prints an API key.

  --demo   serves generated traffic from a store of its own, and prints a key at every start`,

  async run(args, config) {
    const { values, positionals: paths } = parseFlags(args, { demo: { type: 'boolean' } });
    const { databaseUrl, readDatabaseUrl } = config;
    if (values.demo && paths.length > 0) throw new InputError('--demo takes no PATH: it never mixes with real data.');
    const onlyReads = readDatabaseUrl !== undefined && databaseUrl === undefined;
    if (onlyReads && paths.length > 0) {
      throw new InputError('Importing a PATH needs DATABASE_URL beside READ_DATABASE_URL.');
    }
    // A missing path fails now, before a store or a key is made.
    await resolveSources(paths);
    await assertFree({ host: config.host, port: config.port, variable: 'PORT' });

    const stop = stopSignal();
    if (values.demo) return serveDemo(config, stop);
    if (onlyReads) return withReplica(readDatabaseUrl, (reading) => serve(config, paths, stop, reading));
    await withDatabase(config, (database) =>
      readDatabaseUrl === undefined
        ? serve(config, paths, stop, database, database)
        : withReplica(readDatabaseUrl, (reading) => serve(config, paths, stop, reading, database)),
    );
  },
};
