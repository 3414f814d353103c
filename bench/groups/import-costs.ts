// Imports of one generated log into empty stores, which differ in one thing each.
import { createWriteStream } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { LoggedEvent } from '../../ingest/demo/transcript.js';
import { temporaryFolder } from '../cleanup.js';
import { packTarGz, packZip } from '../load/forms/archives.js';
import { FORMS } from '../load/forms/writers.js';
import { packets } from '../load/hostile.js';
import type { Store } from '../load/store.js';
import { trafficOf, writeLog } from '../load/traffic.js';
import { inTurn } from '../measure/race.js';
import { row, timesTheRate } from '../measure/rows.js';
import { median } from '../measure/statistics.js';
import { type Imported, runImport } from '../processes.js';
import type { Group, Rig } from '../rig.js';
import { whole } from '../text.js';
import { rateOf } from './importing.js';

type Variant = Pick<Store, 'earlier' | 'preload'>;

const PACKERS = { 'logs.tar.gz': packTarGz, 'logs.zip': packZip };

const sessionsOf = ({ options }: Rig): number => Math.ceil(25_000 * options.effort);
const eventsOf = (rig: Rig): Iterable<LoggedEvent> => trafficOf(rig.options.seed, sessionsOf(rig));

async function plainLog(events: Iterable<LoggedEvent>): Promise<string> {
  const file = join(temporaryFolder(), 'cowrie.json');
  await writeLog(file, events);
  return file;
}

async function importAnew(rig: Rig, args: string[], sessions: number, variant: Variant = {}): Promise<Imported> {
  const store = { ...(await rig.stores.create('scratch')), ...variant };
  const imported = await runImport(store, ...args);
  if (imported.newSessions !== sessions) {
    throw new Error(`${args.at(-1)} holds ${sessions} sessions, and was imported as ${JSON.stringify(imported)}.`);
  }
  return imported;
}

/** Each variant's median rate. They take turns, since the differences sought are small. */
export async function ratesInTurns(rig: Rig, variants: Variant[]): Promise<number[]> {
  const [file, rounds] = [await plainLog(eventsOf(rig)), rig.options.effort < 1 ? 1 : 3];
  const rates: number[][] = variants.map(() => []);
  for (let round = 1; round <= rounds; round += 1) {
    for (const [place, variant] of variants.entries()) {
      rates[place]!.push(rateOf([await importAnew(rig, [file], sessionsOf(rig), variant)]));
    }
  }
  return rates.map(median);
}

export const formats: Group = async (rig) => {
  const [folder, plain] = [temporaryFolder(), await plainLog(eventsOf(rig))];
  const rate = async (...args: string[]): Promise<number> => rateOf([await importAnew(rig, args, sessionsOf(rig))]);
  const before = await rate(plain);
  const forms = Object.entries(FORMS).filter(([name]) => name !== 'json');
  const written = await inTurn(forms, async ([name, { file, args, write }]) => {
    await pipeline(write(eventsOf(rig)), createWriteStream(join(folder, file), { flush: true }));
    return { name, product: await rate(...args, join(folder, file)) };
  });
  const packed = await inTurn(Object.entries(PACKERS), async ([file, pack]) => {
    await pack(join(folder, file), { 'cowrie.json': plain });
    return { name: file.replace('logs.', ''), product: await rate(join(folder, file)) };
  });
  const baseline = median([before, await rate(plain)]);
  return [...written, ...packed].map(({ name, product }) =>
    row({ work: `import of ${name}, against plain JSON`, product, baseline }, 'events/s', timesTheRate(0.5)),
  );
};

/** One member that is twice the limit on memory, so that holding it whole could not pass. */
export const archives: Group = async (rig) => {
  const sessions = Math.ceil(500 * rig.options.effort);
  const [folder, log] = [temporaryFolder(), await plainLog(packets(sessions))];
  const peaks = await inTurn(Object.entries(PACKERS), async ([work, pack]) => {
    const file = join(folder, work);
    await pack(file, { 'cowrie.json': log }, 0);
    const { peakBytes } = await importAnew(rig, [file], sessions);
    await rm(file);
    return { work, product: peakBytes };
  });
  const { size } = await stat(log);
  await rm(log);
  return [rig.memoryRow(`\`import\`, with an archive of ${whole(size / 1e6)} MB`, peaks, 400)];
};

export const earlierImport: Group = async (rig) => {
  const { earlier } = rig.options;
  if (!earlier) return [];
  const [product, baseline] = await ratesInTurns(rig, [{}, { earlier }]);
  const work = 'import of plain JSON, against the earlier release';
  return [row({ work, product: product!, baseline }, 'events/s', timesTheRate(0.95))];
};
