import { Readable } from 'node:stream';
import { createKey } from '../../db/admin/keys.js';
import { importStream } from '../../ingest/import.js';
import { eventually } from '../support/cli.js';
import { buildTestApp } from '../support/service.js';
import { createStore } from '../support/store.js';
import { onTeardown } from '../support/teardown.js';
import { locate as locateAll } from './logs.js';

const DATA_TABLES = [
  'sessions',
  'attempts',
  'malware',
  'facts',
  'fact_sets',
  'packs',
  'payloads',
  'terms',
  'traits',
  'texts',
  'text_parts',
  'pruned_sessions',
  'logged_sensors',
];

/** Requests that name an id go to PostgreSQL's indexes, and so do all changes. */
const NEVER_FROM_COLUMNS = /^\/changes|(session|attempt|malware)[-_](id|session)|(?<!%24)session(=|%22)/;

/** The API in this process: property tests make thousands of requests. With a folder, it has a column store there. */
export async function startApi(t, database, key: string, columnsFolder?: string, columnStore = {}) {
  const app = await buildTestApp(database, { columnsFolder, columnStore });
  onTeardown(t, () => app.close());

  // Where the column store fails, PostgreSQL gives the right answer in its place, so tests must see who answered.
  const plans = new Set<string>();
  const passedOver: string[] = [];
  const { forRequest } = app.readers;
  app.readers.forRequest = (options) =>
    forRequest({ ...options, onAnswer: (plan, version) => options.onAnswer(plans.add(plan) && plan, version) });

  async function send(path: string, parameters = {}, asKey = key) {
    const pairs = Object.entries(parameters).flatMap(([name, value]) =>
      [value].flat().map((one) => [name, typeof one === 'object' ? JSON.stringify(one) : String(one)]),
    );
    const url = `${path}?${new URLSearchParams(pairs)}`;
    plans.clear();
    const answer = await app.inject({ url, headers: { 'x-api-key': asKey, accept: 'application/json' } });
    if (plans.has('postgresql') && !NEVER_FROM_COLUMNS.test(url)) passedOver.push(url);
    return answer;
  }

  async function get(path: string, parameters = {}) {
    const answer = await send(path, parameters);
    if (answer.statusCode !== 200) throw new Error(`${path} gave ${answer.body}`);
    return answer.json();
  }

  return {
    send,
    get,
    passedOver,
    close: () => app.close(),
    sessions: async (parameters = {}) => (await get('/sessions', { limit: 10_000, ...parameters })).data,
    columnsReady: () =>
      eventually(async () => {
        await get('/protocols', { metrics: 'ips' });
        passedOver.length = 0;
        return plans.has('column-store');
      }),
  };
}

/** A new store, its importer, and an API that PostgreSQL alone answers. */
export async function startService(t) {
  const store = await createStore(t);
  const database = await store.open();
  const key = await createKey(database, 'model', { seesPayloads: true });
  return {
    database,
    key,
    folder: store.folder,
    env: store.env,
    ...(await startApi(t, database, key)),
    import(events, locate = locateAll) {
      const lines = events.map((event) => `${JSON.stringify(event)}\n`).join('');
      return importStream(database, Readable.from([Buffer.from(lines)]), { locate });
    },
    async empty() {
      for (const table of DATA_TABLES) await database.sql`delete from ${database.sql(table)}`;
      await database.sql`update store set settings = default, republishing = null, located = null`;
    },
  };
}
