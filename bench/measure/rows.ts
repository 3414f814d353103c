import { geometricMean } from './statistics.js';

export interface Figure {
  work: string;
  product: number;
  /** What the product is held against, where there is such a thing. */
  baseline?: number;
  ratio?: number;
  cases?: Figure[];
}

export interface Row extends Figure {
  unit: string;
  target?: string;
  met?: boolean;
}

/** How a figure's ratio is taken, and what is asked of the figure. */
export interface Target {
  text?: string;
  ratioOf(product: number, baseline: number): number;
  /** How far the figure is on the good side: 1 or more meets the target. Undefined where it cannot be judged. */
  marginOf(figure: Figure): number | undefined;
}

const plainRatio = (product: number, baseline: number): number => product / baseline;

/** For times. */
export const timesFaster = (least?: number): Target => ({
  text: least === undefined ? undefined : `≥ ${least}× as fast`,
  ratioOf: (product, baseline) => baseline / product,
  marginOf: ({ ratio }) => ratio && least && ratio / least,
});

/** Ratios vary by about a quarter between runs. */
const NOISE = 0.25;

/** The target of a ratio that the first release reached. */
export const levelWith = (ratio: number, target: (least: number) => Target): Target => {
  const level = target(Number((ratio * (1 - NOISE)).toPrecision(2)));
  return { ...level, text: `${level.text} (was ${ratio}×)` };
};

export const timesAsLong = (most?: number): Target => ({
  text: most === undefined ? undefined : `≤ ${most}×`,
  ratioOf: plainRatio,
  marginOf: ({ ratio }) => ratio && most && most / ratio,
});

export const timesTheRate = (least?: number): Target => ({
  text: least === undefined ? undefined : `≥ ${least}× the rate`,
  ratioOf: plainRatio,
  marginOf: ({ ratio }) => ratio && least && ratio / least,
});

/** A limit on the product's own figure. */
export const atMost = (most: number | undefined, unit: string): Target => ({
  text: most === undefined ? undefined : `≤ ${most} ${unit}`,
  ratioOf: plainRatio,
  marginOf: ({ product }) => most && most / Math.max(product, 0),
});

const withRatio = (figure: Figure, target: Target): Figure => ({
  ...figure,
  ratio: figure.baseline === undefined ? undefined : target.ratioOf(figure.product, figure.baseline),
  cases: figure.cases?.map((one) => withRatio(one, target)),
});

export function row(figure: Figure, unit: string, target: Target, cases?: Figure[]): Row {
  const rated = withRatio({ ...figure, cases }, target);
  const margin = target.marginOf(rated);
  const verdict = margin === undefined ? {} : { target: target.text, met: margin >= 1 };
  return { ...rated, unit, ...verdict };
}

export function meanOf(work: string, cases: Figure[]): Figure {
  const baselines = cases.flatMap(({ baseline }) => baseline ?? []);
  return {
    work: `${work} (geometric mean of ${cases.length})`,
    product: geometricMean(cases.map(({ product }) => product)),
    baseline: baselines.length > 0 ? geometricMean(baselines) : undefined,
  };
}

export const meanRow = (work: string, unit: string, target: Target, cases: Figure[]): Row =>
  row(meanOf(work, cases), unit, target, cases);

/** For a target that every case must meet. With nothing to hold them against, no case is the worst. */
export function worstRow(work: string, unit: string, target: Target, cases: Figure[]): Row {
  const margins = cases.flatMap((one) => target.marginOf(withRatio(one, target)) ?? []);
  if (margins.length === 0) return meanRow(work, unit, target, cases);
  const worst = cases[margins.indexOf(Math.min(...margins))]!;
  return row({ ...worst, work: cases.length > 1 ? `${work} (worst of ${cases.length})` : work }, unit, target, cases);
}
