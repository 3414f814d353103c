import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createKey } from '../db/admin/keys.js';
import { atExit } from './cleanup.js';
import { type Store, withStore } from './load/store.js';
import { temporaryFolder } from './load/stores.js';
import { get, type Service } from './measure/http.js';
import { freePort } from './ports.js';
import type { Question, Reading } from './probe.js';

export interface Imported {
  newEvents: number;
  newSessions: number;
  skippedLines: number;
  /** From the start of the process to its end. */
  seconds: number;
  peakBytes: number;
}

export interface Server extends Service {
  ask(question: Question): Promise<Reading>;
  stop(): Promise<void>;
}

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const PRODUCT = ['--import', new URL('probe.js', import.meta.url).href, pathOf('../cli/main.js')];
const UNREACHED_LIMIT = '1000000000';
const START_MILLISECONDS = 120_000;

/** Nothing is inherited: the caller's own DATABASE_URL must never receive generated traffic. */
const settingsOf = ({ location, folder }: Store): NodeJS.ProcessEnv => ({
  DATA_DIR: folder,
  DATABASE_URL: location.engine === 'server' ? location.url : '',
});

function tied(child: ChildProcess): ChildProcess {
  return child.once(
    'exit',
    atExit(() => child.kill('SIGKILL')),
  );
}

export async function runImport(store: Store, file: string): Promise<Imported> {
  const start = performance.now();
  const child = tied(
    spawn(process.execPath, [...PRODUCT, 'import', '--json', file], {
      env: settingsOf(store),
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    }),
  );
  const output = (stream: number): Promise<string> => text(child.stdio[stream] as Readable);
  const [result, warnings, peak, [code]] = await Promise.all([output(1), output(2), output(3), once(child, 'exit')]);
  if (code !== 0) throw new Error(`The import failed:\n${warnings}`);
  return { ...(JSON.parse(result) as Imported), seconds: (performance.now() - start) / 1000, peakBytes: Number(peak) };
}

async function startServer(name: string, args: string[], env: NodeJS.ProcessEnv, key: string): Promise<Server> {
  const [port, logFile] = [await freePort(), join(temporaryFolder(), 'server.log')];
  const log = openSync(logFile, 'w');
  const child = tied(
    spawn(process.execPath, args, { env: { ...env, PORT: String(port) }, stdio: ['ignore', log, log, 'ipc'] }),
  );
  closeSync(log);
  const exited = once(child, 'exit');
  const failure = (): Error => new Error(`${name} is not running:\n${readFileSync(logFile, 'utf8').slice(-2000)}`);

  const service = { name, url: `http://127.0.0.1:${port}`, key };
  const deadline = Date.now() + START_MILLISECONDS;
  while (!(await get(service, '/test').catch(() => false))) {
    if (child.exitCode !== null || Date.now() > deadline) throw failure();
    await sleep(100);
  }
  return {
    ...service,
    async ask(question) {
      if (!child.connected) throw failure();
      child.send(question);
      return (await once(child, 'message'))[0] as Reading;
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** The real `serve`, with its default logging, and rate limits that are counted but never reached. */
export async function startProduct(store: Store): Promise<Server> {
  const key = await withStore(store, (database) => createKey(database, `bench-${Date.now()}`));
  const env = { ...settingsOf(store), RATE_LIMIT_RECORDS: UNREACHED_LIMIT, RATE_LIMIT_OTHER: UNREACHED_LIMIT };
  return startServer('The product', [...PRODUCT, 'serve'], env, key);
}

export const startBaseline = (store: Store): Promise<Server> =>
  startServer('The baseline', [pathOf('baseline/server.js')], settingsOf(store), 'none');
