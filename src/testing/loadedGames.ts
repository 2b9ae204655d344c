import { dealingOf, FAIR } from '../core/dealers';
import { fill, holesOf, moveContext, pick, randomStream, range } from '../core/engine';
import { makeBoardText } from '../core/formats';
import { DEFAULT_RULES, limitedPlay, newGame } from '../core/game';
import { playOut } from '../core/game/playOut';
import { rulesetOf } from '../core/rulesets';

/** The random bot's game under each dealer in turn, given as `[moves, dealer, bias]`. */
export function gameUnder(seed, stints, rules = DEFAULT_RULES) {
  return stints.reduce(
    (game, [moves, dealer, bias]) =>
      playOut(
        game,
        limitedPlay(game.turns.length + moves),
        dealer ? dealingOf(dealer, bias) : FAIR,
        'random',
      ).game,
    newGame({ seed, rules }),
  );
}

/** The refills of random moves under a dealer that is not one of ours. */
export function refillsUnder(seed, deal, moves = 30) {
  const random = randomStream(seed, 'dealer');
  const refills = [];
  const dealer = (before) => {
    const gems = deal(before, random);
    refills.push({ before, after: fill(before, gems).board });
    return { gems, reasons: { kind: 'recorded' as const } };
  };
  let board = newGame({ seed, rules: DEFAULT_RULES }).start;
  const { legalSwaps, playSwap } = rulesetOf(board);
  for (let move = 0; move < moves; move++) {
    const context = moveContext('cascade', dealer, random);
    board = playSwap(board, pick(legalSwaps(board), random), context).at(-1).board;
  }
  return refills;
}

/** Deals each hole from a bag that holds each color this many times. */
export const fromBag = (counts) => {
  const bag = counts.flatMap((count, gem) => Array(count).fill(gem));
  return (board, random) => holesOf(board).map(() => pick(bag, random));
};

export const evenly = fromBag([1, 1, 1, 1, 1, 1]);

/** Green 1.35 times as likely as each other color. */
export const moreGreen = fromBag([20, 20, 20, 27, 20, 20]);

/** Of four fair refills, the one that leaves the most legal swaps. */
export function bestOfFour(board, random) {
  const swapsAfter = (gems) => rulesetOf(board).legalSwaps(fill(board, gems).board).length;
  return range(4)
    .map(() => evenly(board, random))
    .reduce((best, each) => (swapsAfter(each) > swapsAfter(best) ? each : best));
}

export const logOf = (...games) =>
  [
    'game,before,after',
    ...games.flatMap((refills, i) =>
      refills.map(({ before, after }) => [i + 1, makeBoardText(before), makeBoardText(after)]),
    ),
    '',
  ].join('\n');
