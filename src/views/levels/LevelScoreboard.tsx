import { useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GoalBar } from '../../components/levels/GoalBar';
import { LevelHud } from '../../components/levels/LevelHud';
import { Stars } from '../../components/levels/Stars';
import { useFlights } from '../../components/levels/useFlights';
import { Badge } from '../../components/ui/Badge';
import { standingOf, starsFor } from '../../core/levels';
import { pointsSeconds } from '../../core/playback';
import { levelName } from '../../core/words';
import { tallyOnScreen } from '../../store/game';
import type { Session } from '../../store/levels/session';
import type { Route } from './route';

interface Props {
  readonly session: Session;
  readonly back: Route['back'];
  readonly quit: ReactNode;
  readonly beat?: number;
}

export function LevelScoreboard({ session, back, quit, beat }: Props): ReactNode {
  const state = useStore(session.game);
  const attempt = useStore(session, ({ attempt }) => attempt);
  const { level, whatIf } = attempt;
  const { frame } = state;
  const { movesLeft, movesUsed, progress } = standingOf(level, state.game);
  const targets = useRef<HTMLUListElement>(null);
  const [tally, flyers] = useFlights({
    goal: level.goal,
    frame,
    tally: tallyOnScreen(state),
    targets,
  });
  return (
    <LevelHud
      title={levelName(level)}
      badge={
        whatIf ? (
          <Badge tone="against">What if</Badge>
        ) : (
          progress < 1 && movesLeft > 0 && <Stars count={starsFor(level, movesUsed + 1)} />
        )
      }
      {...{ back, quit, beat }}
      movesLeft={movesLeft}
      score={frame.score}
      countsAfter={state.status === 'idle' ? undefined : pointsSeconds(frame)}
    >
      <GoalBar ref={targets} goal={level.goal} tally={tally} />
      {flyers}
    </LevelHud>
  );
}
