import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GemIcon } from '../../components/gems/GemIcon';
import { Meter } from '../../components/story/Meter';
import {
  BoardSlot,
  StageCard,
  SceneLayout,
  type SceneLayoutProps,
} from '../../components/story/SceneLayout';
import { Button } from '../../components/ui/Button';
import type { Game } from '../../core/game';
import { achieved, standingOf, type Level } from '../../core/levels';
import { STORY_PAGES } from '../../core/story/scenes';
import { plural } from '../../core/words';
import { goTo } from '../../platform/navigation';
import { tallyOnScreen, type GameStore } from '../../store/game';
import { playForReader } from '../../store/story/games';
import { GameBoard } from '../game/GameBoard';

// What the scenes share.

export function Scene(props: Omit<SceneLayoutProps, 'onNext'>): ReactNode {
  const next = STORY_PAGES.at(STORY_PAGES.indexOf(props.page) + 1);
  return <SceneLayout {...props} onNext={next && (() => goTo('story', { scene: next }))} />;
}

export const movesLeftName = (moves: number): string => `${plural(moves, 'move')} left`;

/** Whether a game has ended and its last move has been drawn. */
export const useIsOver = (store: GameStore): boolean =>
  useStore(store, ({ shown, referee }) => referee.isOver(shown));

export const PlayForMe = ({ store }: { readonly store: GameStore }): ReactNode => (
  <Button icon="auto" onClick={() => playForReader(store)}>
    Auto move
  </Button>
);

interface LevelProps {
  /** Its goal has one target. */
  readonly level: Level;
  readonly store: GameStore;
  readonly over?: ReactNode;
}

/** A level's goal, its moves and its board. */
export function LevelStage({ level, store, over }: LevelProps): ReactNode {
  const [target] = level.goal;
  const reached = useStore(store, (state) => achieved(target, tallyOnScreen(state)));
  const movesLeft = useStore(store, ({ game }) => standingOf(level, game).movesLeft);
  const standing = (game: Game): string =>
    `${achieved(target, game.tally)} of ${target.count}, ${movesLeftName(standingOf(level, game).movesLeft)}.`;
  return (
    <>
      <StageCard>
        <Meter
          label={movesLeftName(movesLeft)}
          share={reached / target.count}
          reading={
            <>
              {reached} / {target.count}{' '}
              {target.gem === undefined ? 'points' : <GemIcon gem={target.gem} />}
            </>
          }
        />
      </StageCard>
      <BoardSlot over={over}>
        <GameBoard {...{ store, standing }} />
      </BoardSlot>
    </>
  );
}

/** Takes one step after another, a moment apart, for as long as there is one. */
export function useAutoStep(step: (() => void) | false, seconds: number): void {
  useEffect(() => {
    if (!step) return undefined;
    const timer = setTimeout(step, 1000 * seconds);
    return () => clearTimeout(timer);
  }, [step, seconds]);
}
