import { colOf, layoutOf, rowOf } from '../../core/engine';
import type { Board, Cell, Line, Swap } from '../../core/engine';
import { cellName, colorName, columnName, swapName } from '../../core/formats';
import { tallyMove, type Game, type Move } from '../../core/game';
import { rulesetOf } from '../../core/rulesets';
import { plural } from '../../core/words';
import type { GameState } from '../../store/game';

export const REFUSAL = 'That swap lines up nothing. No move spent.';

export function describeHint(board: Board, pair: Swap): string {
  const [a, b] = pair.map((cell) => `${colorName(board.gems[cell])} ${cellName(board, cell)}`);
  return `Try swapping ${a} with ${b}.`;
}

export function describeMove(move: Move): string {
  const { score, gems, links } = tallyMove(move);
  return links > 1
    ? `Combo! ${links} clears in a row, ${score} points.`
    : `${gems} gems, ${score} points.`;
}

/** What a screen reader should say about a change of state, if anything. */
export function announcement(
  state: GameState,
  before: GameState,
  standing: (game: Game) => string,
): string | undefined {
  const { shown, lastMove, refused, hint } = state;
  if (refused && refused !== before.refused) return REFUSAL;
  if (hint?.asked && hint !== before.hint) return describeHint(shown.position.board, hint.pair);
  if (shown.position === before.shown.position) return undefined;
  if (!lastMove) return `The board has changed. ${standing(shown)}`;
  const reshuffled = lastMove.steps.at(-1)?.kind === 'reshuffle';
  return `${describeMove(lastMove)}${reshuffled ? ' No swaps were left, so the board was reshuffled.' : ''} ${standing(shown)}`;
}

/** What a key reads out, with the focus on a cell. */
export function reading(key: string, board: Board, cell: Cell): string | undefined {
  const { rows, columns } = layoutOf(board);
  const colors = (line: Line): string => line.map((each) => colorName(board.gems[each])).join(', ');
  const [row, col] = [rowOf(board, cell), colOf(board, cell)];
  if (key === 'w') return `Row ${row + 1}: ${colors(rows[row])}.`;
  if (key === 'c') return `Column ${columnName(col)}: ${colors(columns[col])}.`;
  if (key !== 's') return undefined;
  const swaps = rulesetOf(board)
    .legalSwaps(board)
    .map((pair) => swapName(board, pair).replace('-', ' with '));
  return `${plural(swaps.length, 'legal swap')}: ${swaps.join(', ')}.`;
}
