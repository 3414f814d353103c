import { isDeepStrictEqual } from 'node:util';
import { timeInTurn } from './drive.js';
import { get, type Service } from './http.js';
import type { Figure } from './rows.js';
import { geometricMean, median } from './statistics.js';

/** One kind of request, with a path for each value drawn. A value drawn twice counts twice. */
export interface Case {
  work: string;
  paths: string[];
}

const MOST_REPEATS = 50;
/** Beside a time this long, warming up gains next to nothing, and a second try would add minutes to a run. */
const SLOW_MILLISECONDS = 1000;
const SHOWN_CHARACTERS = 200;

let compared = 0;

/** How many pairs of answers were found equal. */
export const answersCompared = (): number => compared;

/** The first place where two values differ. */
function difference(ours: unknown, theirs: unknown, place: string): string {
  if (ours instanceof Object && theirs instanceof Object) {
    const [a, b] = [ours as Record<string, unknown>, theirs as Record<string, unknown>];
    const key = Object.keys({ ...a, ...b }).find((name) => !isDeepStrictEqual(a[name], b[name]));
    if (key !== undefined) return difference(a[key], b[key], `${place}.${key}`);
  }
  const show = (value: unknown): string => String(JSON.stringify(value)).slice(0, SHOWN_CHARACTERS);
  return `${place} is ${show(ours)} from the product, and ${show(theirs)} from its peer`;
}

export function assertSame(path: string, ours: unknown, theirs: unknown): void {
  if (!isDeepStrictEqual(ours, theirs))
    throw new Error(`The answers to ${path} differ: ${difference(ours, theirs, 'body')}.`);
  compared += 1;
}

/** Asks each service once, which also warms it, and gives the times. With two, their answers must be equal. */
export async function askOnce(services: Service[], path: string): Promise<number[]> {
  const answers = [];
  for (const service of services) answers.push(await get(service, path));
  if (answers.length === 2) assertSame(path, JSON.parse(answers[0]!.body), JSON.parse(answers[1]!.body));
  return answers.map((answer) => answer.milliseconds);
}

/** The geometric mean of each path's median time. A path is repeated as often as fits the budget. */
async function typicalTime(
  service: Service,
  paths: string[],
  first: Map<string, number>,
  budget: number,
): Promise<number> {
  const turns: string[] = [];
  for (let round = 0; round < MOST_REPEATS; round += 1) {
    for (const [path, time] of first) {
      if (time < SLOW_MILLISECONDS && round * time <= budget / first.size) turns.push(path);
    }
  }
  const times = await timeInTurn(service, turns);
  const timeOf = (path: string): number =>
    turns.includes(path) ? median(times.filter((_, turn) => turns[turn] === path)) : first.get(path)!;
  return geometricMean(paths.map(timeOf));
}

/** Times a case on the product, and on the baseline if there is one, for about `budget` milliseconds each. */
export async function race(services: Service[], { work, paths }: Case, budget: number): Promise<Figure> {
  const firstTimes = services.map(() => new Map<string, number>());
  for (const path of new Set(paths)) {
    (await askOnce(services, path)).forEach((time, side) => firstTimes[side]!.set(path, time));
  }
  const times: number[] = [];
  for (const [side, service] of services.entries())
    times.push(await typicalTime(service, paths, firstTimes[side]!, budget));
  return { work, product: times[0]!, baseline: times[1] };
}

/** Median times of two requests that take turns, so that a slow moment of the machine falls on both. */
export async function alternate(
  work: string,
  sides: [ours: [Service, string], theirs: [Service, string]],
  budget: number,
): Promise<Figure> {
  const rounds: number[][] = [];
  const start = performance.now();
  while (rounds.length < 3 || (rounds.length < MOST_REPEATS && performance.now() - start < budget)) {
    rounds.push(await inTurn(sides, async (side) => (await get(...side)).milliseconds));
  }
  const [product, baseline] = sides.map((_, side) => median(rounds.map((times) => times[side]!)));
  return { work, product: product!, baseline };
}

export async function inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}
