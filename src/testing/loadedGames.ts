import { dealingOf, type DealerName } from '../core/dealers';
import { logBoardText } from '../core/detector/logBoard';
import type { LoggedMove } from '../core/detector/moveLog';
import type { Refill } from '../core/detector/refillLog';
import {
  fill,
  holesOf,
  moveContext,
  pick,
  randomStream,
  range,
  stepsOf,
  withGems,
} from '../core/engine';
import type { Board, Dealer, Gem, Random } from '../core/engine';
import { swapName } from '../core/formats';
import { DEFAULT_RULES, limitedPlay, newGame, replayMove, type Game } from '../core/game';
import { playOut } from '../core/game/playOut';
import { rulesetOf } from '../core/rulesets';

export type Stint = readonly [moves: number, dealer?: DealerName, bias?: number];

/** The random bot's game under each dealer in turn. */
export function gameUnder(seed: string, stints: readonly Stint[], rules = DEFAULT_RULES): Game {
  return stints.reduce(
    (game, [moves, dealer = 'fair', bias]) =>
      playOut(game, limitedPlay(game.turns.length + moves), dealingOf(dealer, bias), 'random').game,
    newGame({ seed, rules }),
  );
}

type Deal = (board: Board, random: Random) => Gem[];

/** The refills of random moves under a dealer that is not one of ours. */
export function refillsUnder(seed: string, deal: Deal, moves = 30): Refill[] {
  const random = randomStream(seed, 'dealer');
  const refills: Refill[] = [];
  const dealer: Dealer = (before) => {
    const gems = deal(before, random);
    refills.push({ before, after: fill(before, gems).board });
    return { gems, reasons: { kind: 'recorded' } };
  };
  let board = newGame({ seed, rules: DEFAULT_RULES }).start;
  const { legalSwaps, playSwap } = rulesetOf(board);
  for (let move = 0; move < moves; move++) {
    const context = moveContext('cascade', dealer, random);
    const steps = playSwap(board, pick(legalSwaps(board), random), context);
    board = steps[steps.length - 1].board;
  }
  return refills;
}

/** Deals each hole from a bag that holds each color this many times. */
export function fromBag(counts: readonly number[]): Deal {
  const bag = counts.flatMap((count, gem) => range(count).map(() => gem));
  return (board, random) => holesOf(board).map(() => pick(bag, random));
}

export const evenly = fromBag([1, 1, 1, 1, 1, 1]);

/** Green 1.35 times as likely as each other color. */
export const moreGreen = fromBag([20, 20, 20, 27, 20, 20]);

/** Of four fair refills, the one that leaves the most legal swaps. */
export const bestOfFour: Deal = (board, random) => {
  const swapsAfter = (gems: Gem[]): number =>
    rulesetOf(board).legalSwaps(fill(board, gems).board).length;
  return range(4)
    .map(() => evenly(board, random))
    .reduce((best, each) => (swapsAfter(each) > swapsAfter(best) ? each : best));
};

export const logOf = (...games: (readonly Refill[])[]): string =>
  [
    'game,before,after',
    ...games.flatMap((refills, i) =>
      refills.map(({ before, after }) => [i + 1, logBoardText(before), logBoardText(after)]),
    ),
    '',
  ].join('\n');

/** A game's refills, move by move. */
export const refillsOf = ({ turns }: Game): Refill[][] =>
  turns.map((turn) => {
    const { steps } = replayMove(turn.before, turn);
    const fills = stepsOf(steps, 'fill');
    return stepsOf(steps, 'drop').map(({ board }, i) => ({ before: board, after: fills[i].board }));
  });

/** What someone who logs only boards at rest would have of each move. */
export const lastRefillsOf = (game: Game): Refill[] =>
  refillsOf(game).flatMap((refills) => refills.slice(-1));

export const movesOf = ({ turns, position }: Game): LoggedMove[] => [
  ...turns.map(({ before: { board }, action }) =>
    action.kind === 'swap' ? { board, swap: action.pair } : { board },
  ),
  { board: position.board },
];

/** With this share of the cells read as another color. */
export const misread = (
  moves: readonly LoggedMove[],
  share: number,
  random: Random,
): LoggedMove[] =>
  moves.map(({ board, swap }) => {
    const other = (gem: Gem): Gem =>
      (gem + 1 + pick(range(board.colors - 1), random)) % board.colors;
    const gems = board.gems.map((gem) => (random() < share ? other(gem) : gem));
    return { board: withGems(board, gems), swap };
  });

export const moveLogOf = (moves: readonly LoggedMove[]): string =>
  [
    'board,swap',
    ...moves.map(({ board, swap }) => [logBoardText(board), swap && swapName(board, swap)]),
    '',
  ].join('\n');
