import { useCallback } from 'react';
import type { Game, Turn } from '../../core/game';
import { comparisonOf, type Comparison } from '../../core/rigging/comparison';
import type { Expected } from '../../core/rigging/expectedPoints';
import { useAnswer } from '../../platform/useAnswer';

const known = new WeakMap<Turn, Expected | null>();

/** After a reload a long game takes a while, and is shown as far as it has come. */
const MOVES_PER_UPDATE = 25;

async function appraise(game: Game, signal: AbortSignal, onMore: () => void): Promise<void> {
  const unknown = game.turns.filter((turn) => !known.has(turn));
  if (unknown.length === 0) return;
  const { expectedOf } = await import('../../store/dealers/runCode');
  for (const [i, turn] of unknown.entries()) {
    if (signal.aborted) return;

    if (!known.has(turn)) known.set(turn, await expectedOf(turn));
    if (i % MOVES_PER_UPDATE === 0 || i === unknown.length - 1) onMore();
  }
}

/** A game's score as luck and rigging, worked out move by move in a worker. Null if that failed. */
export function useComparison(game: Game): Comparison | null {
  const status = useAnswer<unknown>(
    useCallback(
      (signal, show) => appraise(game, signal, () => show('more')).catch(() => 'failed'),
      [game],
    ),
  );
  return status === 'failed' ? null : comparisonOf(game, (turn) => known.get(turn));
}
