import { availableParallelism, cpus, totalmem } from 'node:os';
import { reasonOf } from '../cli/terminal.js';
import { GROUP_NAMES, GROUPS } from './groups/index.js';
import { openStores } from './load/stores.js';
import type { Options } from './options.js';
import { type Report, tableOf } from './report.js';
import { Rig } from './rig.js';
import { progress, whole } from './text.js';

async function describe(rig: Rig): Promise<Report['about']> {
  const { groups, earlier, seed } = rig.options;
  const memory = `${whole(totalmem() / 2 ** 30)} GiB`;
  const about: Report['about'] = {
    machine: `${availableParallelism()} cores (${cpus()[0]?.model}), ${memory}, ${process.platform}, Node ${process.version}`,
    database: rig.stores.description,
  };
  if (earlier) about.earlier = earlier;
  if (groups.every((group) => GROUP_NAMES.standalone.includes(group))) return about;
  const { sessions, events, isKept } = await rig.loaded();
  about.data = `${whole(sessions)} generated sessions, ${whole(events)} events, seed ${seed}`;
  if (isKept) about.data += '; kept from an earlier run, which also measured the import';
  return about;
}

/** Runs the groups, and prints and saves each one's figures as it ends. If one fails, the others still run. */
export async function benchLocally(options: Options, save: (report: Report) => void): Promise<Report> {
  const rig = new Rig(options, await openStores(options));
  try {
    const report: Report = { about: await describe(rig), figures: [], failures: [] };
    for (const group of options.groups) {
      progress(`Measuring ${group}`);
      try {
        const figures = await GROUPS[group]!(rig);
        report.figures.push(...figures.map((figure) => ({ group, ...figure })));
        console.log(`${tableOf(figures)}\n`);
        await rig.assertNoFallback();
      } catch (error) {
        report.failures.push(`${group}: ${reasonOf(error)}`);
        progress(`FAILED: ${reasonOf(error)}`);
      }
      save(report);
    }
    progress('Done');
    return report;
  } finally {
    await rig.stopServers();
  }
}
