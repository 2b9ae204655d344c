import { useCallback } from 'react';
import { FAIR } from '../../core/dealers';
import type { Game, Turn } from '../../core/game';
import { comparisonOf, type Comparison } from '../../core/rigging/comparison';
import type { Expected } from '../../core/rigging/expectedPoints';
import { useAnswer } from '../../platform/useAnswer';

/** A fair dealer is quick to try. A move's own dealer may be slow, and is tried only on request. */
type DealtBy = 'fair' | 'own';

const known = { fair: new WeakMap<Turn, Expected>(), own: new WeakMap<Turn, Expected>() };

async function measure(turn: Turn, by: DealtBy): Promise<Expected> {
  const { expectedOf } = await import('../../store/dealers/runCode');
  const expected = await expectedOf(by === 'fair' ? { ...turn, dealing: FAIR } : turn);
  return expected ?? { ...(await measure(turn, 'fair')), samples: 0 };
}

/**
 * A game's score beside what its swaps average: undefined until every move is in, and null if the
 * work failed. `ahead` is the game that it will soon be asked about.
 */
export function useComparison(
  game: Game,
  by: DealtBy,
  ahead = game,
): Comparison | null | undefined {
  const succeeded = useAnswer(
    useCallback(
      async (signal: AbortSignal) => {
        try {
          for (const turn of ahead.turns) {
            signal.throwIfAborted();
            if (!known[by].has(turn)) known[by].set(turn, await measure(turn, by));
          }
          return true;
        } catch {
          return false;
        }
      },
      [ahead, by],
    ),
  );
  const expected = game.turns.flatMap((turn) => known[by].get(turn) ?? []);
  if (expected.length === game.turns.length) return comparisonOf(game, expected);
  return succeeded === false ? null : undefined;
}
