import { Readable } from 'node:stream';
import { createKey } from '../../db/admin/keys.js';
import { importStream } from '../../ingest/import.js';
import { buildTestApp } from '../support/service.js';
import { createStore } from '../support/store.js';
import { onTeardown } from '../support/teardown.js';
import { locate as locateAll } from './logs.js';

const DATA_TABLES = [
  'sessions',
  'attempts',
  'malware',
  'facts',
  'packs',
  'payloads',
  'terms',
  'traits',
  'texts',
  'text_parts',
  'pruned_sessions',
  'logged_sensors',
];

/** The importer and the API in this process, over one store: property tests make thousands of requests. */
export async function startService(t) {
  const database = await (await createStore(t)).open();
  const headers = { 'x-api-key': await createKey(database, 'model'), accept: 'application/json' };
  const app = await buildTestApp(database);
  onTeardown(t, () => app.close());

  function send(path: string, parameters = {}) {
    const pairs = Object.entries(parameters).flatMap(([name, value]) =>
      [value].flat().map((one) => [name, typeof one === 'object' ? JSON.stringify(one) : String(one)]),
    );
    return app.inject({ url: `${path}?${new URLSearchParams(pairs)}`, headers });
  }

  async function get(path: string, parameters = {}) {
    const answer = await send(path, parameters);
    if (answer.statusCode !== 200) throw new Error(`${path} gave ${answer.body}`);
    return answer.json();
  }

  return {
    database,
    send,
    get,
    sessions: async (parameters = {}) => (await get('/sessions', { limit: 10_000, ...parameters })).data,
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
