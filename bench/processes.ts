// Runs the product's commands as an operator does, each in a process of its own.
import { type ChildProcess, spawn, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { atExit, temporaryFolder } from './cleanup.js';
import type { Store } from './load/stores.js';
import { get, type Service } from './measure/http.js';
import { until } from './measure/until.js';
import { freePort } from './ports.js';

export interface Finished {
  output: string;
  /** From the start of the process to its end. */
  seconds: number;
  peakMegabytes: number;
}

export interface Server extends Service {
  store: Store;
  /** A log that the server follows. It is empty until a group appends to it. */
  followedLog: string;
  /** From the start of the process until it had no background work left. */
  secondsToReady: number;
  isRunning(): boolean;
  peakMegabytes(): Promise<number>;
  processorSeconds(): Promise<number>;
  untilItSays(words: string): Promise<void>;
  /** How many questions PostgreSQL has answered in the column store's place. Release 2 does not say, and gives 0. */
  fallbacks(): Promise<number>;
  /** Waits until background work has ended. Such work would slow down whatever is timed meanwhile. */
  untilReady(): Promise<void>;
  stop(): Promise<void>;
}

const PROBE = new URL('probe.js', import.meta.url).href;
/** The rate limiter stays on, so that its cost is measured, but its limits are too high to reach. */
const RATE_LIMITS = { RATE_LIMIT_RECORDS: '1000000000', RATE_LIMIT_OTHER: '1000000000' };
const READY_WITHIN_SECONDS = 3600;

function launch(store: Store, args: string[], stdio: StdioOptions, settings: NodeJS.ProcessEnv = {}): ChildProcess {
  const { build, location, folder, geoFolder } = store;
  // The process inherits no variables, so that generated traffic can never reach the caller's own DATABASE_URL.
  const env = { DATA_DIR: folder, GEO_DIR: geoFolder, DATABASE_URL: location.engine === 'server' ? location.url : '' };
  const child = spawn(process.execPath, ['--import', PROBE, build.program, ...args], {
    env: { ...env, ...store.settings, ...settings },
    stdio,
  });
  const cancelKill = atExit(() => child.kill('SIGKILL'));
  return child.once('exit', cancelKill);
}

/** Runs one command to its end, and throws if it fails. */
export async function runCommand(store: Store, ...args: string[]): Promise<Finished> {
  const start = performance.now();
  const input = store.input === undefined ? 'ignore' : openSync(store.input, 'r');
  const child = launch(store, args, [input, 'pipe', 'pipe', 'pipe']);
  if (input !== 'ignore') closeSync(input);
  const read = (stream: number): Promise<string> => text(child.stdio[stream] as Readable);
  const [output, warnings, peak, [code]] = await Promise.all([read(1), read(2), read(3), once(child, 'exit')]);
  if (code !== 0) throw new Error(`\`${args.join(' ')}\` failed in ${store.build.name}:\n${warnings.slice(-2000)}`);
  return { output, seconds: (performance.now() - start) / 1000, peakMegabytes: Number(peak) };
}

/** Imports a log, and throws unless all its sessions were stored: skipping a part would look like speed. */
export async function runImport(
  store: Store,
  sessions: number,
  ...args: string[]
): Promise<Finished & { events: number }> {
  const finished = await runCommand(store, 'import', '--json', ...args);
  const summary = JSON.parse(finished.output) as { newEvents: number; newSessions: number; skippedLines: number };
  if (summary.newSessions === sessions && summary.skippedLines === 0) return { ...finished, events: summary.newEvents };
  throw new Error(`${args.at(-1)} holds ${sessions} sessions, but ${store.build.name} reported ${finished.output}`);
}

const payloadFlags = new Map<string, string[]>();

/**
 * The flags with which a key or a data set includes payloads, so that both builds do the same work.
 * Release 2 includes them by default, and refuses the flag.
 */
export async function payloadFlagsOf(store: Store): Promise<string[]> {
  const { program } = store.build;
  if (!payloadFlags.has(program)) {
    const { output } = await runCommand(store, 'keys', '--help');
    payloadFlags.set(program, output.includes('--payloads') ? ['--payloads'] : []);
  }
  return payloadFlags.get(program)!;
}

export async function createKey(store: Store, ...flags: string[]): Promise<string> {
  const allFlags = [...(await payloadFlagsOf(store)), ...flags];
  return (await runCommand(store, 'keys', 'create', `bench-${Date.now()}`, ...allFlags)).output.trim();
}

/** Starts `serve` with its default logging, and waits until it has built its column store. */
export async function startServer(store: Store, ...flags: string[]): Promise<Server> {
  const [key, folder] = [await createKey(store), temporaryFolder()];
  const [port, metricsPort] = [await freePort(), await freePort()];
  const [followedLog, outputFile] = [join(folder, 'cowrie.json'), join(folder, 'server.log')];
  writeFileSync(followedLog, '');
  const output = openSync(outputFile, 'w');
  const start = performance.now();
  const settings = { ...RATE_LIMITS, PORT: String(port), METRICS_PORT: String(metricsPort) };
  const child = launch(store, ['serve', followedLog, ...flags], ['ignore', output, output, 'ipc'], settings);
  closeSync(output);
  const exited = once(child, 'exit');
  const service = { name: store.build.name, url: `http://127.0.0.1:${port}`, key };

  function assertRunning(): void {
    if (child.connected) return;
    throw new Error(`The server of ${service.name} has ended:\n${readFileSync(outputFile, 'utf8').slice(-2000)}`);
  }
  async function isReady(): Promise<boolean> {
    assertRunning();
    const health = await get(service, '/healthz').catch(() => undefined);
    return health !== undefined && !JSON.parse(health.body).data?.unfinished?.length;
  }
  const untilReady = (): Promise<void> => until(`${service.name} is ready`, isReady, READY_WITHIN_SECONDS);

  async function usage(): Promise<Record<'peakMegabytes' | 'processorSeconds', number>> {
    assertRunning();
    child.send('usage');
    return (await once(child, 'message'))[0];
  }

  await untilReady();
  return {
    ...service,
    store,
    followedLog,
    secondsToReady: (performance.now() - start) / 1000,
    isRunning: () => child.connected,
    peakMegabytes: async () => (await usage()).peakMegabytes,
    processorSeconds: async () => (await usage()).processorSeconds,
    untilItSays: (words) =>
      until(`${service.name} says "${words}"`, async () => readFileSync(outputFile, 'utf8').includes(words)),
    async fallbacks() {
      const { body } = await get({ ...service, url: `http://127.0.0.1:${metricsPort}` }, '/metrics');
      return Number(/^unwanted_traffic_column_store_fallbacks_total (\d+)/m.exec(body)?.[1] ?? 0);
    },
    untilReady,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
