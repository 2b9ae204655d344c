import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { cellName, colorName } from '../../core/formats';
import { tallyMove } from '../../core/game';
import type { GameState, GameStore } from '../../store/game';

/** One line on what to do next, or on what just happened. */
function coachLine({ shown, status, refused, hint, lastMove }: GameState): string {
  const { board, moves } = shown.position;
  if (refused) return 'That swap lines up nothing. No move spent.';
  if (status !== 'idle') return '';
  if (hint?.asked) {
    const [a, b] = hint.pair.map(
      (cell) => `${colorName(board.gems[cell])} ${cellName(board, cell)}`,
    );
    return `Try swapping ${a} with ${b}.`;
  }
  if (moves === 0) return 'Swap two neighbors to line up three of a kind.';
  if (!lastMove) return '';
  const { score, gems, links } = tallyMove(lastMove.steps);
  return links > 1 ? `Combo! ${score} points in ${links} links.` : `${gems} gems, ${score} points.`;
}

export const CoachLine = ({ store }: { readonly store: GameStore }): ReactNode =>
  useStore(store, coachLine);
