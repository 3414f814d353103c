// Runs the HTTP service in the test's own process. Its client sends paths exactly as written, which `fetch` would not.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { request, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EVERYTHING } from '../../domain/query/condition.js';
import { buildApp, type AppOptions } from '../../app.js';
import type { Database } from '../../db/engine/database.js';
import { createKey } from '../../db/admin/keys.js';
import { generateTraffic, locateGenerated, logLines } from '../../ingest/demo/traffic.js';
import { importStream } from '../../ingest/import.js';
import { eventually } from './cli.js';
import { createStore } from './store.js';
import { onTeardown } from './teardown.js';

export const importEvents = (database: Database, events: Iterable<Record<string, unknown>>) =>
  importStream(database, logLines(events), { locate: locateGenerated });

export function someTraffic(sessions: number, captures?) {
  return generateTraffic({ seed: 7, sessions, start: new Date('2025-10-01'), end: new Date('2025-10-20'), captures });
}

/** Makes one session's events: a connect event with the fields of `connected`, then `events`, a second apart. */
export function sessionEvents(session: string, events: object[], connected: Record<string, unknown> = {}) {
  const start = new Date((connected.timestamp as string) ?? '2025-10-24T02:51:30Z').getTime();
  const ends = { src_ip: '203.0.113.7', src_port: 51234, dst_ip: '192.0.2.10', dst_port: 22, protocol: 'ssh' };
  return [{ eventid: 'cowrie.session.connect', ...ends, ...connected }, ...events].map((event, index) => ({
    sensor: 'frankfurt-1',
    session,
    ...event,
    timestamp: new Date(start + index * 1000).toISOString(),
  }));
}

export const failedLogin = (password: string) => ({ eventid: 'cowrie.login.failed', username: 'root', password });
export const command = (input: string) => ({ eventid: 'cowrie.command.input', input });

export async function storeWith(t, events: Iterable<Record<string, unknown>> = []) {
  const database = await (await createStore(t)).open();
  await importEvents(database, events);
  return database;
}

export const buildTestApp = (database: Database, options: Partial<AppOptions> = {}) =>
  buildApp({
    database,
    rateLimits: { records: 'off', other: 'off' },
    trustProxy: [],
    basePath: '',
    corsOrigins: [],
    queryTimeoutSeconds: 120,
    logLevel: 'error',
    spoolFolder: tmpdir(),
    feedAllowList: { ranges: [], hashes: [] },
    generated: false,
    credits: () => [],
    ...options,
  });

interface Sending {
  method?: string;
  /** A header that is set to undefined is not sent, even if it has a default. */
  headers?: Record<string, string | undefined>;
  body?: string;
}

/** Starts the service, and waits for its column store. With `columns: false` it has none, and PostgreSQL answers. */
export async function startService(
  t,
  database: Database,
  { columns = true, ...options }: Partial<AppOptions> & { columns?: boolean } = {},
  host = '127.0.0.1',
) {
  const key = await createKey(database, randomUUID(), { seesPayloads: true });
  const columnsFolder = columns ? await mkdtemp(join(tmpdir(), 'unwanted-columns-')) : undefined;
  if (columnsFolder) onTeardown(t, () => rm(columnsFolder, { recursive: true, force: true }));
  const app = await buildTestApp(database, { columnsFolder, ...options });
  await app.listen({ host, port: 0 });
  onTeardown(t, () => {
    app.server.closeAllConnections();
    return app.close();
  });
  const { port } = app.server.address() as AddressInfo;

  /** Sends a request, and resolves when the answer's headers arrive. Its body is left unread. */
  async function open(path: string, { method = 'GET', headers = {}, body }: Sending = {}): Promise<IncomingMessage> {
    const all = Object.entries({ 'x-api-key': key, accept: 'application/json', ...headers });
    const sent = Object.fromEntries(all.filter(([, value]) => value !== undefined));
    const [response] = await once(request({ host, port, path, method, headers: sent }).end(body), 'response');
    return response;
  }

  async function send(path: string, sending?: Sending) {
    const response = await open(path, sending);
    const { statusCode: status, headers } = response;
    const bytes = Buffer.concat(await response.toArray());
    const text = bytes.toString();
    const isJson = headers['content-type']?.startsWith('application/json') && !headers['content-encoding'] && text;
    return { status, headers, bytes, text, body: isJson ? JSON.parse(text) : undefined };
  }

  /** Returns the answer's parsed body, and throws unless its status is 200. */
  async function get(path: string) {
    const { status, body, text } = await send(path);
    if (status !== 200) throw new Error(`${path.slice(0, 200)} gave ${status}: ${text}`);
    return body;
  }

  /** Writes bytes to a new connection, and gives all that comes back until the server closes it. */
  async function sendRaw(bytes: string | Buffer) {
    const socket = connect(port, host);
    socket.write(bytes);
    const text = Buffer.concat(await socket.toArray()).toString();
    const [head, body] = text.split('\r\n\r\n');
    return { status: Number(head.split(' ')[1]), head, body: body && JSON.parse(body) };
  }

  /** Waits until the column store answers. After a repair, the service must first build it again. */
  async function columnsReady() {
    // A question makes the column store notice that the store has changed.
    const caller = { name: 'test', scope: EVERYTHING, seesPayloads: true };
    const reader = app.readers.forRequest({ caller, ended: () => AbortSignal.timeout(120_000), onAnswer() {} });
    await reader.ask('items', { field: 'protocol', condition: EVERYTHING, metrics: ['ips'], top: 1 });
    await eventually(async () => !(await app.readers.health())?.includes('column-store'));
  }
  if (columns) await columnsReady();

  return { app, key, port, url: `http://${host}:${port}`, columnsReady, open, send, get, sendRaw };
}

/** Starts the service without a column store, which saves a second where a test is about HTTP itself. */
export const startPlainService = (t, database: Database, options: Partial<AppOptions> = {}, host?: string) =>
  startService(t, database, { ...options, columns: false }, host);
