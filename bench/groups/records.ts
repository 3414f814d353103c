import type { RecordList } from '../../domain/records.js';
import { readCursor } from '../../routes/cursor.js';
import { firstPages, fixed } from '../cases.js';
import { otherFilters } from '../filter-cases.js';
import { getPage } from '../measure/http.js';
import { assertSame, inTurn } from '../measure/race.js';
import { type Figure, levelWith, meanRow, timesAsLong, timesFaster, worstRow } from '../measure/rows.js';
import { LISTS, RECORD_OF } from '../measure/samples.js';
import type { Group, Rig } from '../rig.js';

const PAGE = 50;

export const pages: Group = async (rig) => [
  meanRow(
    'first pages with their totals',
    'ms',
    levelWith(8.1, timesFaster),
    await rig.race(firstPages(await rig.samples())),
  ),
];

export const filters: Group = async (rig) => {
  const [work, cases] = ['other filters and deep offsets', await rig.race(otherFilters(await rig.samples()), 2)];
  return [
    meanRow(work, 'ms', timesFaster(5), cases),
    { ...worstRow(work, 'ms', timesFaster(0.8), cases), cases: undefined },
  ];
};

/** Walking there would take minutes, so this makes the cursor that the page before the last would give. */
async function lastAgainstFirst(rig: Rig, list: RecordList): Promise<Figure> {
  const [product, rivals, total] = [await rig.product(), await rig.rivals(), (await rig.samples()).totals[list]];
  const offset = Math.max(total - PAGE, 1);
  const [before, ...expected] = (
    await getPage<Record<string, number>>(rivals.at(-1)!, `/${list}?offset=${offset - 1}&limit=${PAGE + 1}`)
  ).data;
  const cursor = readCursor(list, { cursor: 'first' })!.next({
    after: before![`${RECORD_OF[list]}_id`]!,
    offset,
    total,
  });
  const last = `/${list}?cursor=${cursor}`;
  assertSame(last, (await getPage(product, last)).data, expected);
  const [first, final] = await rig.race([fixed(`/${list}?cursor=first`), fixed(last)], 2, [product]);
  return { work: `/${list}`, product: final!.product, baseline: first!.product };
}

export const cursor: Group = async (rig) => [
  worstRow(
    'last page by cursor, against the first',
    'ms',
    timesAsLong(1.5),
    await inTurn(LISTS, (list) => lastAgainstFirst(rig, list)),
  ),
];
