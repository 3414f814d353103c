import type { Dimension } from '../../domain/query/dimensions.js';
import { details, fixed, overWindows, PLAIN_DIMENSIONS, substrings, topLists } from '../cases.js';
import { get, getPage } from '../measure/http.js';
import { inTurn } from '../measure/race.js';
import { atMost, levelWith, meanOf, meanRow, row, timesFaster, worstRow } from '../measure/rows.js';
import type { Group, Rig } from '../rig.js';
import { whole } from '../text.js';

const SHORT_LIST = 1000;
const LONG_LIST = 100_000;

/** How many items each dimension has, counting no further than `most`. Longest first. */
async function lengths(rig: Rig, most?: number): Promise<(Dimension & { items: number })[]> {
  const product = await rig.product();
  const counted = await inTurn(PLAIN_DIMENSIONS, async (dimension) => ({
    ...dimension,
    items: (await getPage(product, `/${dimension.name}${most ? `?top=${most}` : ''}`)).data.length,
  }));
  return counted.sort((a, b) => b.items - a.items);
}

export const counts: Group = async (rig) => {
  const short = (await lengths(rig, SHORT_LIST + 1)).filter(({ items }) => items <= SHORT_LIST);
  const kinds = Object.entries({
    'lists of up to 1,000 items': await rig.race(short.map(({ name }) => fixed(`/${name}`))),
    'top=20': await rig.race(topLists()),
    details: await rig.race(details(await rig.samples())),
  });
  const all = kinds.flatMap(([, cases]) => cases);
  return [
    row(meanOf('short lists, top=20 and details', all), 'ms', levelWith(638, timesFaster)),
    ...kinds.map(([kind, cases]) => meanRow(`of which ${kind}`, 'ms', timesFaster(), cases)),
  ];
};

export const completeLists: Group = async (rig) => {
  const [product, all] = [await rig.product(), await lengths(rig)];
  const long = all.filter(({ items }) => items >= LONG_LIST);
  const lists = long.length > 0 ? long : all.slice(0, 1);
  const cases = lists.map(({ name, items }) => ({ work: `/${name}, ${whole(items)} items`, paths: [`/${name}`] }));
  const times = await rig.race(cases, 8);
  // Watching costs time, so it is done apart, and on every list that is not short.
  const watched = all.filter(({ items }, place) => items > SHORT_LIST || place === 0);
  const holds = await inTurn(watched, async ({ name }) => {
    await product.ask('watch');
    for (let repeat = 0; repeat < 2; repeat += 1) await get(product, `/${name}`);
    return { work: `/${name}`, product: (await product.ask('read')).longestHold };
  });
  const work = long.length > 0 ? 'complete lists of 100,000 items or more' : 'the longest list, short of 100,000 items';
  return [
    worstRow(work, 'ms', timesFaster(6), times),
    worstRow('event loop held during complete lists', 'ms', atMost(50, 'ms'), holds),
  ];
};

export const thirtyDays: Group = async (rig) => {
  const samples = await rig.samples();
  const [country = ''] = samples.values('src_country', 1);
  const aggregates = (await lengths(rig, SHORT_LIST + 1)).map(({ name, items }) =>
    overWindows(samples, `/${name}`, items > SHORT_LIST ? { top: 20 } : {}),
  );
  const splits: Record<string, string | number>[] = [
    {},
    { by: 'protocols' },
    { by: 'origin-countries', top: 5 },
    { 'src-country': country },
  ];
  const series = splits.map((query) => overWindows(samples, '/timeseries', { interval: 'day', ...query }));
  return [
    meanRow(
      'aggregates and daily series over 30 days',
      'ms',
      timesFaster(10),
      await rig.race([...aggregates, ...series]),
    ),
  ];
};

export const substring: Group = async (rig) => [
  worstRow(
    'a /commands substring',
    'ms',
    levelWith(19, timesFaster),
    await rig.race(substrings(await rig.samples()), 5),
  ),
];
