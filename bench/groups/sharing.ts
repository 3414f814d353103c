import { randomBytes } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isoTime } from '../../domain/time.js';
import { temporaryFolder } from '../cleanup.js';
import { largest, OVERVIEW, type Query } from '../click-cases.js';
import { END, START } from '../load/traffic.js';
import { countLines, get, open, withQuery } from '../measure/http.js';
import { alternate, assertSame, inTurn } from '../measure/race.js';
import { row, timesAsLong, worstRow } from '../measure/rows.js';
import { secondsOf } from '../measure/statistics.js';
import { until } from '../measure/until.js';
import { createKey, runCommand } from '../processes.js';
import type { Group } from '../rig.js';
import { whole } from '../text.js';

const BUDGET_MILLISECONDS = 1500;

export const scopes: Group = async (rig) => {
  const product = await rig.product();
  const scope = { sensor: await largest(product, 'sensors') };
  const scoped = { ...product, key: await createKey(await rig.store(), '--filter', JSON.stringify(scope)) };
  await until('a new key works', () => get(scoped, '/test').then(Boolean, () => false));
  const requests: [string, Query][] = [
    ...OVERVIEW,
    ['/attempt-passwords', { top: 20, 'src-country': await largest(product, 'origin-countries') }],
  ];
  const cases = await inTurn(requests, async ([path, query]) => {
    const ours = withQuery(path, query);
    const theirs = withQuery(path, { ...query, filter: JSON.stringify({ $session: scope }) });
    assertSame(ours, JSON.parse((await get(scoped, ours)).body), JSON.parse((await get(product, theirs)).body));
    return alternate(
      ours,
      [
        [scoped, ours],
        [product, theirs],
      ],
      BUDGET_MILLISECONDS * rig.options.effort,
    );
  });
  return [worstRow('a scoped key, against its filter from a full key', 'ms', timesAsLong(1.2), cases)];
};

/** Both sides read every event, which takes many minutes on a large store. So it is the last tenth of the days, times the effort. */
export const dataset: Group = async (rig) => {
  const [store, product, folder] = [await rig.store(), await rig.product(), temporaryFolder()];
  const share = Math.min(Math.max(rig.options.effort / 10, 0.02), 1);
  const start = isoTime(Math.floor((END.getTime() - share * (END.getTime() - START.getTime())) / 1000));
  let lines: number[] = [];
  const baseline = await secondsOf(async () => {
    lines = await inTurn(['sessions', 'attempts', 'malware', 'events'], async (list) =>
      countLines(await open(product, withQuery(`/exports/${list}`, { start }), new AbortController().signal)),
    );
  });
  const [secret, target] = [join(folder, 'secret'), join(folder, 'dataset')];
  await writeFile(secret, randomBytes(32));
  const kinds = [
    { work: `\`dataset\` of ${whole(lines[0]!)} sessions`, flags: [], most: 1 },
    { work: '`dataset --pseudonymise` of those', flags: ['--pseudonymise', secret], most: 2 },
  ];
  const rows = await inTurn(kinds, async ({ work, flags, most }) => {
    const { seconds, peakBytes } = await runCommand(store, 'dataset', target, '--start', start, ...flags);
    await rm(target, { recursive: true });
    const times = { work: `${work}, against the four exports`, product: seconds, baseline };
    return [row(times, 's', timesAsLong(most)), rig.memoryRow(work, peakBytes, 600)];
  });
  return rows.flat();
};
