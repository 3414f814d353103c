// A figure is measured in rounds. In each round every build gives one reading, and the builds take turns, so that a
// slow spell of the machine falls on both. How far the rounds lie apart shows how noisy the figure is.
import { mean } from './statistics.js';

type Unit = 'ms' | 's' | 'MB' | 'bytes' | '×' | '% of a core' | 'events/s' | 'records/s' | 'requests/s';

/** What one build measured in one round. */
export interface Reading {
  work: string;
  unit: Unit;
  value: number;
  /** A detail breaks down the figure before it. It is printed with its group, but not in the summary. */
  isDetail?: boolean;
}

export interface Measured {
  value: number;
  rounds: number[];
}

export interface Figure extends Omit<Reading, 'value'> {
  product: Measured;
  earlier?: Measured;
  /** Above 1 if this build is slower or larger than the earlier one, whatever the unit. */
  costRatio?: Measured;
}

/** Like `items.map(work)`, but each piece of work ends before the next begins, so that none slows another. */
export async function oneByOne<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}

/** Memory counts by its highest round. All else counts by its mean, since a median would hide a stall. */
const summarize = (unit: Unit, rounds: number[]): Measured => ({
  value: unit === 'MB' ? Math.max(...rounds) : mean(rounds),
  rounds,
});

function figureOf({ work, unit, isDetail }: Reading, ours: number[], theirs?: number[]): Figure {
  const figure = { work, unit, isDetail, product: summarize(unit, ours) };
  if (!theirs) return figure;
  const earlier = summarize(unit, theirs);
  const costOf = (now: number, before: number): number => (unit.endsWith('/s') ? before / now : now / before);
  const rounds = ours.map((value, round) => costOf(value, theirs[round]!));
  return { ...figure, earlier, costRatio: { value: costOf(figure.product.value, earlier.value), rounds } };
}

/**
 * `sides` holds something of this build, such as its server, and then the same of the earlier build if there is one.
 * `read` must give the same kinds of reading, in the same order, every time.
 */
export async function inRounds<Side>(
  sides: Side[],
  rounds: number,
  read: (side: Side, round: number) => Promise<Reading[]>,
): Promise<Figure[]> {
  const takes = sides.map((side) => ({ side, readings: [] as Reading[][] }));
  for (let round = 0; round < rounds; round += 1) {
    // Going first can help or hurt, so the order alternates.
    for (const { side, readings } of round % 2 === 0 ? takes : takes.toReversed())
      readings.push(await read(side, round));
  }
  return takes[0]!.readings[0]!.map((reading, place) => {
    const [ours, theirs] = takes.map(({ readings }) => readings.map((round) => round[place]!.value));
    return figureOf(reading, ours!, theirs);
  });
}
