import { get, type Service } from './http.js';
import { inTurn } from './race.js';
import { median, sum } from './statistics.js';

/** Requests that are sent in turn, and timed as one. */
export interface Sequence {
  work: string;
  paths: string[];
}

/** Each answer of one pass over the sequences, by sequence and then by path. */
export type Round = { body: string; milliseconds: number }[][];

const MOST_ROUNDS = 7;

export const askRound = (service: Service, sequences: Sequence[]): Promise<Round> =>
  inTurn(sequences, ({ paths }) => inTurn(paths, (path) => get(service, path)));

/**
 * Each request's median time, over as many more rounds as fit the budget. Whole rounds, so that no request follows
 * itself. Where not one more fits, the first round stands.
 */
export async function timeRounds(
  service: Service,
  sequences: Sequence[],
  first: Round,
  budget: number,
): Promise<number[][]> {
  const fitting = Math.floor(budget / sum(first.flat().map(({ milliseconds }) => milliseconds)));
  const more = await inTurn([...Array(Math.min(fitting, MOST_ROUNDS)).keys()], () => askRound(service, sequences));
  const rounds = more.length > 0 ? more : [first];
  return sequences.map(({ paths }, sequence) =>
    paths.map((_, path) => median(rounds.map((round) => round[sequence]![path]!.milliseconds))),
  );
}
