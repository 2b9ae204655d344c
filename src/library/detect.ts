import { judgeGame, judgeRefills } from '../core/detector/verdict';
import { HOLE, LIMITS } from '../core/engine';
import { InputError } from '../core/formats';
import { advance, gameFrom, type Game as Record } from '../core/game';
import { playedIn } from './games.js';
import { whole } from './options.js';
import type { Game, Refill, Verdict } from './types.js';

/**
 * Weighs the evidence that a dealer was uneven, in a game or in the refills of any match-3. For
 * refills, `colors` is how many a fair dealer would have. Without it they are the ones seen.
 */
export function detect(
  played: Game | readonly Refill[],
  { colors }: { colors?: number } = {},
): Verdict {
  if (colors !== undefined) whole('colors', colors, LIMITS.colors);
  const { rigged, evidence } =
    'board' in played
      ? judgeGame(recordOf(played))
      : judgeRefills(
          played.map((refill, index) => checked(refill, index, colors)),
          colors,
        );
  return { rigged, evidence };
}

function recordOf(game: Game): Record {
  const { rules, position, moves } = playedIn(game);
  const { seed, board } = moves.at(0)?.before ?? position;
  return moves.reduce(advance, gameFrom({ seed, rules }, board));
}

function checked(refill: Refill, index: number, colors: number = LIMITS.colors.max): Refill {
  const { before, after } = refill;
  if (after.gems.some((gem) => gem >= colors))
    throw new InputError(`Refill ${index + 1} has a color above ${colors - 1}.`);
  const fits = (gem: number, cell: number): boolean =>
    gem === HOLE ? after.gems[cell] >= 0 : gem === after.gems[cell];
  if (before.cols === after.cols && before.rows === after.rows && before.gems.every(fits))
    return refill;
  throw new InputError(`Refill ${index + 1}: after must be before, with its holes filled.`);
}
