import { existsSync } from 'node:fs';
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../domain/errors.js';
import { SENSORS } from '../../ingest/demo/sensors.js';
import { temporaryFolder } from '../cleanup.js';
import type { Options } from '../options.js';
import { type Imported, runCommand, runImport } from '../processes.js';
import { progress, whole } from '../text.js';
import { settle, type Store, withStore } from './store.js';
import type { Stores } from './stores.js';
import { slicesOf, trafficOf, writeLog } from './traffic.js';

/** What loading a store measured. */
export interface Loading {
  sessions: number;
  seed: number;
  /** One for each run of `import`. With several, the store `small` holds the first. */
  slices: (Imported & { logBytes: number })[];
  /** Whether an earlier run did it. */
  isKept: boolean;
}

type LoadedName = 'main' | 'earlier';

const DEFAULT_SESSIONS = 290_000;

function sliceSizes(sessions: number, first: number): number[] {
  if (sessions <= first) return [sessions];
  const rest = sessions - first;
  const count = Math.max(1, Math.round(rest / first));
  return [first, ...Array.from({ length: count }, (_, index) => Math.floor((rest + index) / count))];
}

/** Gives the generated sensors the settings that their operator would. */
async function publishSensors(store: Store): Promise<void> {
  for (const { name, sshPort, published } of SENSORS) {
    const ports = ['--port', `${sshPort}=22`, '--port', `${sshPort + 1}=23`];
    await runCommand(store, 'sensors', 'set', name, '--name', published.name, '--address', published.address, ...ports);
  }
}

async function load(stores: Stores, name: LoadedName, options: Options): Promise<Loading> {
  const { sessions = DEFAULT_SESSIONS, seed, growFrom } = options;
  const store = await stores.create(name);
  await publishSensors(store);
  const sizes = sliceSizes(sessions, growFrom);
  const logs = temporaryFolder();
  const slices: Loading['slices'] = [];
  for (const [index, events] of slicesOf(trafficOf(seed, sessions), sizes).entries()) {
    const file = join(logs, `cowrie.json.${index}`);
    await writeLog(file, events);
    const imported = await runImport(store, file);
    if (imported.newSessions !== sizes[index] || imported.skippedLines > 0) {
      throw new Error(`A log of ${sizes[index]} sessions was imported as ${JSON.stringify(imported)}.`);
    }
    slices.push({ ...imported, logBytes: (await stat(file)).size });
    await rm(file);
    progress(
      `Imported log ${index + 1} of ${sizes.length} at ${whole(imported.newEvents / imported.seconds)} events/s`,
    );
    if (name === 'main' && index === 0 && sizes.length > 1)
      await withStore(await stores.create('small', 'main'), settle);
  }
  await withStore(store, settle);
  return { sessions, seed, slices, isKept: false };
}

/** Loads a store, unless a kept folder already holds it. */
export async function ensureLoaded(stores: Stores, name: LoadedName, options: Options): Promise<Loading> {
  const record = join(stores.folder, `${name}.json`);
  if (!existsSync(record)) {
    const loading = await load(stores, name, options);
    await writeFile(record, JSON.stringify(loading));
    return loading;
  }
  const kept = JSON.parse(await readFile(record, 'utf8')) as Loading;
  if ((options.sessions ?? kept.sessions) === kept.sessions && options.seed === kept.seed)
    return { ...kept, isKept: true };
  throw new InputError(
    `${options.keep} holds --sessions ${kept.sessions} --seed ${kept.seed}: ask for those, or keep another folder.`,
  );
}
