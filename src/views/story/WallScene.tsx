import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Offer } from '../../components/levels/Offer';
import { BiasBars } from '../../components/story/BiasBars';
import { StageCard } from '../../components/story/SceneLayout';
import { Button } from '../../components/ui/Button';
import type { Game } from '../../core/game';
import { NEW_CAREER, standingOf } from '../../core/levels';
import {
  biasesOf,
  everyEnding,
  WALL,
  WALL_MOVES,
  wallAttempt,
  WINS_BEFORE_WALL,
} from '../../core/story/wall';
import { shortfallOf } from '../../core/words/endings';
import { describeWallTrick } from '../../core/words/story';
import { createSession } from '../../store/levels/session';
import { createStoryGame } from '../../store/story/games';
import { LevelStage, PlayForMe, Scene, useIsOver } from './Scene';
import styles from './scenes.module.css';

export function WallScene(): ReactNode {
  const [round, setRound] = useState(0);
  return <WallRound key={round} onAgain={() => setRound(round + 1)} />;
}

/** Time stands still, so that a slow reader gets the same help for paying as a quick one. */
const now = (): number => 0;

function WallRound({ onAgain }: { readonly onAgain: () => void }): ReactNode {
  const [session] = useState(() =>
    createSession({ attempt: wallAttempt(), career: NEW_CAREER }, now, createStoryGame),
  );
  const { game } = useStore(session, ({ attempt }) => attempt);
  const isIdle = useStore(session.game, ({ status }) => status === 'idle');
  const isOver = useIsOver(session.game) && isIdle;
  const [hasConfessed, setConfessed] = useState(false);
  const confess = (): void => setConfessed(true);

  if (hasConfessed) return <Confession {...{ game, onAgain }} />;

  const { progress } = standingOf(WALL, game);
  const hasPaid = game.purchases.length > 0;
  const isOffering = isOver && !hasPaid;

  function text(): ReactNode {
    if (isOffering)
      return (
        <>
          <b>So close!</b> Just {shortfallOf(WALL, game)} short. Lose your streak, or…
        </>
      );
    if (isOver && progress < 1) return 'Still short. Bad luck… or was it?';
    if (isOver) return 'You won! Money well spent… or was it?';
    if (hasPaid) return 'Thank you for paying. Now finish the level.';
    return (
      <>
        Why cheat? Money. Imagine a <b>wall</b>: a level built to make you pay. You have won{' '}
        {WINS_BEFORE_WALL} in a row, and this one is nearly yours.{' '}
        <b>Finish it in {WALL_MOVES} moves.</b>
      </>
    );
  }

  return (
    <Scene
      page="wall"
      text={text()}
      actions={
        !isOver ? (
          <PlayForMe store={session.game} />
        ) : (
          !isOffering && (
            <Button variant="primary" onClick={confess}>
              What really happened?
            </Button>
          )
        )
      }
    >
      <LevelStage
        level={WALL}
        store={session.game}
        over={
          isOffering && (
            <Offer item="moves" dressed onBuy={() => session.buy('moves')} onDecline={confess} />
          )
        }
      />
    </Scene>
  );
}

function Confession({
  game,
  onAgain,
}: {
  readonly game: Game;
  readonly onAgain: () => void;
}): ReactNode {
  const [endings] = useState(() => everyEnding(wallAttempt().game));
  return (
    <Scene
      page="wall"
      done
      text={describeWallTrick(game, endings)}
      actions={<Button onClick={onAgain}>Again</Button>}
    >
      <StageCard>
        <BiasBars {...biasesOf(game)} />
      </StageCard>
      <p className={styles.caption}>The dealer’s side on each of your moves</p>
    </Scene>
  );
}
