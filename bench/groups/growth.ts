import { details, firstPages, fixed, topLists } from '../cases.js';
import { type Case, inTurn } from '../measure/race.js';
import { type Figure, meanRow, row, timesAsLong, timesTheRate } from '../measure/rows.js';
import { drawSamples } from '../measure/samples.js';
import type { Group } from '../rig.js';
import { whole } from '../text.js';
import { rateOf } from './importing.js';

/** Holds the store against a copy of itself from after its first log, case by case, on two servers that are equally new. */
export const growth: Group = async (rig) => {
  const { slices } = await rig.loading();
  if (slices.length === 1) return [];
  await (await rig.product()).stop();
  const [large, small] = [await rig.product(), await rig.serve(rig.stores.get('small'))];
  // What the small store holds, the large one holds too.
  const samples = await drawSamples(small, rig.options.seed);
  async function atBothSizes(one: Case, weight = 0.5): Promise<Figure[]> {
    const [before] = await rig.race([one], weight, [small]);
    return (await rig.race([one], weight, [large])).map((after) => ({ ...after, baseline: before!.product }));
  }

  const against = `against ${whole(slices[0]!.newSessions)} sessions`;
  const kinds = { details: details(samples), 'top lists': topLists(), 'first pages': firstPages(samples) };
  const rows = await inTurn(Object.entries(kinds), async ([kind, cases]) =>
    meanRow(`${kind}, ${against}`, 'ms', timesAsLong(1.5), (await inTurn(cases, (one) => atBothSizes(one))).flat()),
  );
  // Thousands of ports nearly tie, which makes the largest hard to find.
  const [ports] = await atBothSizes(fixed('/origin-ports?top=20'), 5);
  rows.push(row({ ...ports!, work: `${ports!.work}, ${against}` }, 'ms', timesAsLong(1.5)));
  await small.stop();
  const rates = {
    work: 'import of the last log, against the first',
    product: rateOf(slices.slice(-1)),
    baseline: rateOf(slices.slice(0, 1)),
  };
  return [...rows, row(rates, 'events/s', timesTheRate(0.7))];
};
