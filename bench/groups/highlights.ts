// Highlights, reports and alerts. The last release has none of them, so only this build is measured.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { SECONDS_A_DAY } from '../../domain/time.js';
import { generateTraffic } from '../../ingest/demo/traffic.js';
import { temporaryFolder } from '../cleanup.js';
import { openExplorer, selectionsOf } from '../click.js';
import { lastDays, writeLog } from '../load/traffic.js';
import { oneByOne, type Reading } from '../measure/figures.js';
import { get, getPage, withQuery } from '../measure/http.js';
import { geometricMean } from '../measure/statistics.js';
import { runImport } from '../processes.js';
import type { Group } from '../rig.js';

export const highlights: Group = async (rig) => {
  const server = (await rig.servers())[0]!;
  const [click, selections] = [await openExplorer(server), await selectionsOf(server)];
  const [leading] = (await getPage<{ session: string }>(server, '/highlights?top=1')).data;
  const paths = {
    '/highlights': '/highlights',
    '/report of 7 days': withQuery('/report', lastDays(7)),
    "one session's report": `/sessions/${leading!.session}/report`,
  };
  return rig.measure([server], 5, async () => {
    const aClick = geometricMean(await oneByOne(selections, ([, selection]) => click(selection)));
    const readings = await oneByOne(Object.entries(paths), async ([work, path]): Promise<Reading[]> => {
      const { milliseconds } = await get(server, path);
      return [
        { work, unit: 'ms', value: milliseconds },
        { work: `${work}, against a click`, unit: '×', value: milliseconds / aClick },
      ];
    });
    return readings.flat();
  });
};

/**
 * Pipes one day's traffic into `import --follow`, with alerts and without. This is their worst case: every session is
 * fresh, and a pipe, unlike a file's backlog, does not make them wait.
 */
export const alerts: Group = async (rig) => {
  const [input, sessions, end] = [join(temporaryFolder(), 'cowrie.json'), rig.scaled(100_000), new Date()];
  await writeLog(
    input,
    generateTraffic({ seed: rig.options.seed, sessions, start: new Date(+end - SECONDS_A_DAY * 900), end }),
  );
  const receiver = createServer((request, response) => request.resume().on('end', () => response.end())).listen(
    0,
    '127.0.0.1',
  );
  await once(receiver, 'listening');
  const ALERT_URL = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
  const figures = rig.measure(rig.stores.builds.slice(0, 1), 4, async (build, round): Promise<Reading[]> => {
    const order = round % 2 === 0 ? ['', ALERT_URL] : [ALERT_URL, ''];
    const seconds = await oneByOne(order, async (url) => {
      const store = { ...(await rig.stores.create(build, 'scratch')), settings: { ALERT_URL: url }, input };
      return (await runImport(store, sessions, '--follow', '-')).seconds;
    });
    const [alerted, plain] = [ALERT_URL, ''].map((url) => seconds[order.indexOf(url)]!);
    return [{ work: 'an import with alerts, against one without', unit: '×', value: alerted! / plain! }];
  });
  return figures.finally(() => receiver.close());
};
