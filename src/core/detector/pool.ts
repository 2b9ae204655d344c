import { range } from '../engine';
import { bestFitOf, logWeightsOf, type BestFit, type Verdict } from './verdict';
import { logAdd, logSum, THRESHOLD } from './evidence';
import { addUp, sumsBy, type Sums } from './sums';

export interface PoolVerdict {
  readonly rigged: boolean;
  /** The evidence after all of the games, as a base-10 logarithm. It can be below 0. */
  readonly evidence: number;
  readonly games: number;
  /** How many of the games are flagged by themselves. */
  readonly flagged: number;
  readonly moves: number;
  readonly gems: number;
  /** Whether one dealer throughout fits better than rigging in only some games or moves. */
  readonly throughout: boolean;
  /** About all of the games if `throughout`, and else about the plainest. Null unless `rigged`. */
  readonly bestFit: BestFit | null;
  readonly sums: Sums;
}

/** The chances with which "only some games" rigs each game: 1, 1/2, 1/4, … 1/512. */
const SHARES = range(10).map((halvings) => 2 ** -halvings);

/** Rounding down never adds evidence. */
const thousandths = (value: number): number => Math.floor(1000 * value + 1e-6) / 1000;

/** No more of a verdict than a pool needs, in few digits. */
export function compact(verdict: Verdict): Verdict {
  const { rigged, evidence, final, firstMove, moves, gems, stretches, log } = verdict;
  const sums = sumsBy((name) => verdict.sums[name].map(thousandths));
  return { rigged, evidence, final, firstMove, moves, gems, stretches, sums, ...(log && { log }) };
}

/**
 * Weighs games together: half as one dealer throughout, and half as rigging in only some games.
 * Both are products over the games, so their order cannot matter. Give it one game per seed.
 * Among n fair games, a rigged one keeps about 1/(14 n) of its evidence.
 */
export function judgePool(verdicts: readonly Verdict[]): PoolVerdict {
  // Sorted, so that not even rounding depends on the order.
  const games = verdicts.map(compact).sort((a, b) => b.final - a.final);
  const sums = addUp(games.map((game) => game.sums));
  const total = (of: (game: Verdict) => number): number =>
    games.reduce((sum, game) => sum + of(game), 0);

  const always = logSum(logWeightsOf(sums));
  const sometimes = logSum(
    SHARES.map((share) => {
      const [fair, rigged] = [Math.log10(1 - share), Math.log10(share)];
      return total(({ final }) => logAdd(fair, rigged + final)) - Math.log10(SHARES.length);
    }),
  );
  const evidence = logAdd(always, sometimes) - Math.log10(2);
  const [rigged, throughout] = [evidence >= THRESHOLD, always >= sometimes];
  const bestFit = (): BestFit =>
    throughout ? bestFitOf(sums) : (games[0].stretches.at(0) ?? bestFitOf(games[0].sums));
  return {
    rigged,
    evidence,
    games: games.length,
    flagged: total((game) => Number(game.rigged)),
    moves: total((game) => game.moves),
    gems: total((game) => game.gems),
    throughout,
    bestFit: rigged ? bestFit() : null,
    sums,
  };
}
