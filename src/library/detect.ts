import { withErrorPrefix } from '../core/detector/logBoard';
import { judgeMoves, parseMove } from '../core/detector/moveLog';
import { judgeRefills } from '../core/detector/refillLog';
import { judgeGame, type Verdict as Judged } from '../core/detector/verdict';
import { HOLE, LIMITS } from '../core/engine';
import { InputError } from '../core/formats';
import { describeVerdict } from '../core/words/verdicts';
import { warnOfIgnored, whole } from './options.js';
import { recordOf } from './progress.js';
import type { Game, LoggedMove, Refill, Verdict } from './types.js';

/**
 * Weighs the evidence that a dealer was uneven: in a game, or in the refills or the moves of any
 * match-3. For those, `colors` is how many a fair dealer would have. Without it they are the ones seen.
 */
export function detect(
  played: Game | readonly Refill[] | readonly LoggedMove[],
  { colors, ...rest }: { colors?: number } = {},
): Verdict {
  warnOfIgnored('board' in played ? { colors, ...rest } : rest);
  if (colors !== undefined) whole('colors', colors, LIMITS.colors);
  const verdict = 'board' in played ? judgeGame(recordOf(played)) : judgeRows(played, colors);
  const reason = describeVerdict({ verdict, source: verdict.log ? 'log' : 'played' }).join(' ');
  return { rigged: verdict.rigged, evidence: verdict.evidence, reason };
}

function judgeRows(rows: readonly (Refill | LoggedMove)[], colors?: number): Judged {
  if (rows.every((row) => 'before' in row)) {
    const refills = rows.map((refill, index) => checked(refill, index, colors));
    return judgeRefills(refills, colors);
  }
  const moves = rows.map((row, index) =>
    withErrorPrefix(`Move ${index + 1}: `, () => {
      if (!('board' in row) || typeof row.board !== 'string')
        throw new InputError('board must be text, such as 00102/12345/23451/34512/451?_.');
      return parseMove(row.board, row.swap ?? '', colors);
    }),
  );
  return judgeMoves(moves, colors);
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
