import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Scoreboard } from '../../components/hud/Scoreboard';
import { Badge } from '../../components/ui/Badge';
import { isRigged } from '../../core/dealers';
import { moveLimitOf } from '../../core/game';
import { rulesetOf } from '../../core/rulesets';
import { leaningOf } from '../../core/words';
import type { GameStore } from '../../store/game';

export function PlayScoreboard({ store }: { readonly store: GameStore }): ReactNode {
  const { frame, status, game, shown, dealing } = useStore(store);
  const { board } = shown.position;
  const swaps = useMemo(() => rulesetOf(board).legalSwaps(board).length, [board]);
  const left = moveLimitOf(game.setup) - game.position.movesMade;
  const longest = shown.tally.longestCascade;
  return (
    <Scoreboard
      score={frame.score}
      counting={status !== 'idle'}
      badge={(game.rigged || isRigged(dealing)) && <Badge tone={leaningOf(dealing)}>Rigged</Badge>}
      stats={[
        left < Infinity
          ? { label: 'Moves left', value: left }
          : { label: 'Moves', value: game.position.movesMade },
        { label: 'Best combo', value: longest > 1 ? `×${longest}` : '–' },
        { label: 'Legal swaps', value: swaps },
      ]}
    />
  );
}
