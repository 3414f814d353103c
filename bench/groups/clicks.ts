import { RANKINGS, sixClicks } from '../click-cases.js';
import type { Service } from '../measure/http.js';
import { assertSame, inTurn } from '../measure/race.js';
import { type Figure, meanRow, type Row, timesFaster, worstRow } from '../measure/rows.js';
import { askRound, type Round, type Sequence, timeRounds } from '../measure/sequences.js';
import { sum } from '../measure/statistics.js';
import type { Group, Rig } from '../rig.js';
import { progress } from '../text.js';

interface Peer {
  service: Service;
  sequences: Sequence[];
  /** The requests whose answers may rightly differ. */
  except?: RegExp;
}

const BUDGET_MILLISECONDS = 20_000;

/** The first release counted offered keys as a password, and grouped scripts otherwise. */
const CORRECTED_SINCE = /^\/(attempt-passwords|scripts|sessions)\?/;

function compare({ sequences, except }: Peer, ours: Round, theirs: Round): void {
  sequences.forEach(({ paths }, sequence) =>
    paths.forEach((path, place) => {
      const [a, b] = [ours, theirs].map((round) => JSON.parse(round[sequence]![place]!.body) as unknown);
      if (!except?.test(path)) assertSame(path, a, b);
    }),
  );
}

/** A figure for each sequence, which holds one for each of its requests. */
const figuresOf = (sequences: Sequence[], ours: number[][], theirs?: number[][]): Figure[] =>
  sequences.map(({ work, paths }, sequence) => ({
    work,
    product: sum(ours[sequence]!),
    baseline: theirs && sum(theirs[sequence]!),
    cases: paths.slice(0, paths.length > 1 ? undefined : 0).map((path, place) => ({
      work: path.split('?')[0]!,
      product: ours[sequence]![place]!,
      baseline: theirs?.[sequence]![place],
    })),
  }));

async function peersOf(rig: Rig, sequences: Sequence[]): Promise<(Peer | undefined)[]> {
  const plain = [await rig.baseline(), await rig.duckdb()].map((service) => service && { service, sequences });
  if (!rig.options.embedded || !rig.options.earlier) return plain;
  const earlierClicks = await sixClicks(await rig.product(), false);
  return [...plain, { service: await rig.earlier(), sequences: earlierClicks, except: CORRECTED_SINCE }];
}

export const clicks: Group = async (rig) => {
  const [product, budget] = [await rig.product(), BUDGET_MILLISECONDS * rig.options.effort];
  const six = await sixClicks(product);
  const eight = [...six, ...RANKINGS];
  const peers = await peersOf(rig, eight);
  const answers = await askRound(product, eight);
  const theirs = await inTurn(peers, async (peer) => {
    if (!peer) return undefined;
    progress(`Asking: ${peer.service.name}`);
    const first = await askRound(peer.service, peer.sequences);
    compare(peer, answers, first);
    return timeRounds(peer.service, peer.sequences, first, budget);
  });
  const ours = await timeRounds(product, eight, answers, budget);

  const [toSql, toDuckdb, toEarlier] = theirs;
  const figures = figuresOf(eight, ours, toSql);
  const [ofClicks, ofRankings] = [figures.slice(0, six.length), figures.slice(six.length)];
  const rows: (Row | undefined)[] = [
    meanRow('a click of 13 filtered requests', 'ms', timesFaster(20), ofClicks),
    toSql && { ...worstRow('a click', 'ms', timesFaster(5), ofClicks), cases: undefined },
    meanRow('rankings by distinct addresses', 'ms', timesFaster(50), ofRankings),
    toDuckdb &&
      meanRow('clicks and rankings, against DuckDB alone', 'ms', timesFaster(1), figuresOf(eight, ours, toDuckdb)),
    toEarlier &&
      meanRow('a click, against the earlier release', 'ms', timesFaster(10), figuresOf(six, ours, toEarlier)),
  ];
  return rows.filter((row) => row !== undefined);
};
