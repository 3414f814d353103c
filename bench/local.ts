import { availableParallelism, cpus, totalmem } from 'node:os';
import { reasonOf } from '../cli/terminal.js';
import { GROUPS, STANDALONE_GROUPS } from './groups/index.js';
import type { Loading } from './load/load.js';
import { withStore } from './load/store.js';
import { openStores } from './load/stores.js';
import { answersCompared } from './measure/race.js';
import { sum } from './measure/statistics.js';
import type { Options } from './options.js';
import { renderInFull, type Report } from './report.js';
import { Rig } from './rig.js';
import { progress, whole } from './text.js';

const TARGET_SESSIONS = 2_900_000;

async function describe({ options, stores, loaded }: Rig): Promise<Report['about']> {
  const memory = `${whole(totalmem() / 2 ** 30)} GiB`;
  const machine = `${availableParallelism()} cores (${cpus()[0]?.model}), ${memory}, ${process.platform}, Node ${process.version}`;
  if (!loaded) return { machine };
  const [server] = await withStore(
    stores.get('main'),
    ({ sql }) => sql<{ server_version: string }[]>`show server_version`,
  );
  const settings = Object.entries(stores.settings).map(([name, value]) => `${name}=${value}`);
  const events = sum(loaded.slices.map(({ newEvents }) => newEvents));
  return {
    machine,
    database: [`PostgreSQL ${server!.server_version}${options.embedded ? ', embedded' : ''}`, ...settings].join(', '),
    data: `${whole(loaded.sessions)} generated sessions, ${whole(events)} events, seed ${loaded.seed}`,
  };
}

function notesOn({ embedded, groups }: Options, loaded: Loading | undefined): string[] {
  const notes = [
    answersCompared() > 0 && `${answersCompared()} pairs of answers were compared before timing, and were equal.`,
    (embedded || loaded?.sessions !== TARGET_SESSIONS) &&
      `The targets are set for ${whole(TARGET_SESSIONS)} sessions on a server.`,
    groups.includes('growth') &&
      loaded?.slices.length === 1 &&
      'Growth is measured only with more --sessions than --grow-from.',
    loaded?.isKept &&
      "The store was kept: the product's import rates and the importer's memory are from the run that loaded it.",
  ];
  return notes.filter((note) => typeof note === 'string');
}

/** Prints and saves each group's rows at once. A group that fails gives none and fails the run, but the others go on. */
export async function benchLocally(options: Options, save: (report: Report) => void): Promise<Report> {
  const rig = new Rig(options, await openStores(options));
  const report: Report = { about: {}, rows: [], notes: [], failures: [] };
  try {
    if (options.groups.some((group) => !(group in STANDALONE_GROUPS))) await rig.loading();
    report.about = await describe(rig);
    for (const group of options.groups) {
      progress(`Measuring ${group}`);
      try {
        const rows = await GROUPS[group]!(rig);
        report.rows.push(...rows.map((row) => ({ group, ...row })));
        if (rows.length > 0) console.log(`${renderInFull(rows)}\n`);
      } catch (error) {
        report.failures.push(`${group}: ${reasonOf(error)}`);
        progress(`FAILED: ${reasonOf(error)}`);
      }
      report.notes = notesOn(options, rig.loaded);
      save(report);
    }
    progress('Done');
    return report;
  } finally {
    await rig.close();
  }
}
