import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Scoreboard } from '../../components/hud/Scoreboard';
import { GoalBar } from '../../components/levels/GoalBar';
import { Badge } from '../../components/ui/Badge';
import { tallyMove, type Tally } from '../../core/game';
import { standingOf } from '../../core/levels';
import type { GameState } from '../../store/game';
import type { Session } from '../../store/levels/session';

/** The tally as far as the animation has come, so that the goal fills link by link. */
function tallyOnScreen({ game, shown, lastMove, frame }: GameState): Tally {
  const turn = game.turns.at(-1);
  if (game === shown || !lastMove || !turn) return game.tally;
  const { diff } = frame;
  const link = diff?.kind === 'link' ? diff.link : diff?.kind === 'reshuffle' ? Infinity : 0;
  return tallyMove(lastMove, turn.tallyBefore, link);
}

export function LevelScoreboard({ session }: { readonly session: Session }): ReactNode {
  const state = useStore(session.game);
  const { level, rehearsal, scratch } = useStore(session, ({ attempt }) => attempt);
  return (
    <>
      <Scoreboard
        score={state.frame.score}
        counting={state.status !== 'idle'}
        badge={(rehearsal || scratch) && <Badge>{rehearsal ? 'Rehearsal' : 'What if'}</Badge>}
        stats={[
          { label: 'Level', value: level.number || 'Yours' },
          { label: 'Moves left', value: standingOf(level, state.game).movesLeft },
        ]}
      />
      <GoalBar goal={level.goal} tally={tallyOnScreen(state)} />
    </>
  );
}
