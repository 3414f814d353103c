import type { Database } from '../../db/engine/database.js';
import { migrate } from '../../db/schema/migrate.js';
import { locateGenerated, logLines } from '../../ingest/demo/traffic.js';
import { importStream } from '../../ingest/import.js';
import { insertRate } from '../baseline/inserts.js';
import { sessionsOf, typed } from '../load/hostile.js';
import { withStore } from '../load/store.js';
import { trafficOf } from '../load/traffic.js';
import { inTurn } from '../measure/race.js';
import { row, timesAsLong, timesTheRate } from '../measure/rows.js';
import { secondsOf, sum } from '../measure/statistics.js';
import type { Imported } from '../processes.js';
import type { Group } from '../rig.js';
import { whole } from '../text.js';

const COMMANDS_A_BATCH = 500;

export const rateOf = (slices: Imported[]): number =>
  sum(slices.map(({ newEvents }) => newEvents)) / sum(slices.map(({ seconds }) => seconds));

export const importing: Group = async ({ options, stores, loading }) => {
  const { slices, seed, sessions } = await loading();
  const baseline = !options.peers.includes('sql')
    ? undefined
    : await withStore(await stores.create('scratch'), (database) =>
        insertRate(database, trafficOf(seed, sessions), 5 * options.effort),
      );
  const cases = slices.map((slice, index) => ({
    work: `log ${index + 1}, ${whole(slice.newSessions)} sessions`,
    product: rateOf([slice]),
    baseline,
  }));
  const work = baseline === undefined ? 'import' : 'import, against one INSERT an event';
  return [row({ work, product: rateOf(slices), baseline }, 'events/s', timesTheRate(10), cases)];
};

/** Milliseconds to import one session whose commands, all different, arrive batch by batch, as when following a log. */
async function timeLongSession(database: Database, commands: number): Promise<number> {
  const events = [...sessionsOf(`long${commands}`, 1, commands, (seed) => typed(`printf '${seed}' >> .b`))];
  let stored = 0;
  const seconds = await secondsOf(async () => {
    for (let at = 0; at < events.length; at += COMMANDS_A_BATCH) {
      const lines = logLines(events.slice(at, at + COMMANDS_A_BATCH));
      stored += (await importStream(database, lines, { locate: locateGenerated })).newEvents;
    }
  });
  if (stored !== events.length) throw new Error(`Of a long session's ${events.length} events, ${stored} were stored.`);
  return seconds * 1000;
}

export const longSession: Group = async ({ options, stores }) => {
  const quarter = Math.ceil(7500 * Math.min(options.effort, 1));
  // The first only warms up.
  const sizes = [quarter + 1, quarter, 2 * quarter, 4 * quarter];
  const times = await withStore(await stores.create('scratch'), async (database) => {
    await migrate(database);
    return inTurn(sizes, (size) => timeLongSession(database, size));
  });
  const against = (place: number): { work: string; product: number; baseline: number } => ({
    work: `a session of ${whole(sizes[3]!)} commands, against ${whole(sizes[place]!)}`,
    product: times[3]!,
    baseline: times[place]!,
  });
  // In proportion would be 2 and 4; growth with the square, 4 and 16.
  return [row(against(2), 'ms', timesAsLong(2.5)), row(against(1), 'ms', timesAsLong(5))];
};
