import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Board } from '../../components/board/Board';
import { RiggedGemBoard } from '../../components/dealer/RiggedGemFigure';
import { Meter } from '../../components/story/Meter';
import { BoardSlot, StageCard } from '../../components/story/SceneLayout';
import { Button } from '../../components/ui/Button';
import { stillFrame } from '../../core/playback';
import {
  BET_MOVES,
  betReferee,
  isPlayed,
  newBet,
  plantedGems,
  riggedGameOf,
  type Bet,
} from '../../core/story/bet';
import { plural } from '../../core/words';
import { boardName, describeBet, describePlanted } from '../../core/words/story';
import { freshSeed } from '../../platform/freshSeed';
import { createStoryGame } from '../../store/story/games';
import { storyPlace } from '../../store/story/place';
import { describeStanding, GameBoard } from '../game/GameBoard';
import { movesLeftName, PlayForMe, Scene, useIsOver } from './Scene';
import styles from './scenes.module.css';

const keep = (bet: Bet): void => storyPlace.setState({ bet });

export function BetScene(): ReactNode {
  const [fresh] = useState(() => newBet(freshSeed()));
  const bet = useStore(storyPlace, (place) => place.bet ?? fresh);
  return <BetRound key={bet.seed} bet={bet} />;
}

function BetRound({ bet }: { readonly bet: Bet }): ReactNode {
  const [index, setIndex] = useState(() => bet.games.filter(isPlayed).length);
  if (bet.guess !== undefined) return <Answer bet={bet} />;
  if (index === bet.games.length) return <Question bet={bet} />;
  return <OneBoard key={index} {...{ bet, index }} onDone={() => setIndex(index + 1)} />;
}

interface BoardProps {
  readonly bet: Bet;
  readonly index: number;
  readonly onDone: () => void;
}

function OneBoard({ bet, index, onDone }: BoardProps): ReactNode {
  const [store] = useState(() =>
    createStoryGame({
      game: bet.games[index],
      referee: betReferee(bet, index),
      onCommit: (_move, game) => keep({ ...bet, games: bet.games.with(index, game) }),
    }),
  );
  const score = useStore(store, ({ frame }) => frame.score);
  const made = useStore(store, ({ game }) => game.turns.length);
  const isOver = useIsOver(store);
  const isFirst = index === 0;
  useEffect(() => (isFirst ? store.showIdleHint() : undefined), [isFirst, store]);

  const playing = isFirst ? (
    <>
      A hidden <b>dealer</b> picks each new gem. A rigged one works for you or against you.{' '}
      <b>Play two boards, and spot the rigged one.</b> Swap neighbors to match three.
    </>
  ) : (
    'Now the other board. Do the gems that fall in make matches more often here, or less?'
  );
  return (
    <Scene
      page="bet"
      text={isOver ? `That was ${boardName(index)}. Remember how it felt.` : playing}
      actions={
        isOver ? (
          <Button variant="primary" onClick={onDone}>
            {isFirst ? `Play ${boardName(1)}` : 'Make my guess'}
          </Button>
        ) : (
          <PlayForMe store={store} />
        )
      }
    >
      <StageCard>
        <Meter
          label={`${boardName(index)}: ${movesLeftName(BET_MOVES - made)}`}
          reading={plural(score, 'point')}
          share={made / BET_MOVES}
        />
      </StageCard>
      <BoardSlot>
        <GameBoard
          store={store}
          standing={(game) => describeStanding(game, BET_MOVES - game.turns.length)}
        />
      </BoardSlot>
    </Scene>
  );
}

function Question({ bet }: { readonly bet: Bet }): ReactNode {
  return (
    <Scene
      page="bet"
      text={
        <>
          One dealer was fair. The other was rigged, for you or against you.{' '}
          <b>Which board was rigged?</b>
        </>
      }
    >
      <div className={styles.pair}>
        {bet.games.map(({ position, tally }, guess) => (
          <div key={guess}>
            <div inert>
              <Board frame={stillFrame(position.board)} label={boardName(guess)} />
            </div>
            <p>{plural(tally.score, 'point')}</p>
            <Button variant="primary" onClick={() => keep({ ...bet, guess })}>
              {boardName(guess)}
            </Button>
          </div>
        ))}
      </div>
    </Scene>
  );
}

function Answer({ bet }: { readonly bet: Bet }): ReactNode {
  const rigged = riggedGameOf(bet);
  const game = bet.games[rigged];
  const planted = useMemo(() => plantedGems(game), [game]);
  const [shown, setShown] = useState(0);
  const gem = planted.at(shown);
  return (
    <Scene
      page="bet"
      done
      text={describeBet(
        bet.guess === rigged,
        rigged,
        planted.length,
        bet.games.map(({ tally }) => tally.score),
      )}
      actions={
        <>
          <Button onClick={() => keep(newBet(freshSeed()))}>Again</Button>
          {planted.length > 1 && (
            <Button onClick={() => setShown((shown + 1) % planted.length)}>
              Another gem ({shown + 1}/{planted.length})
            </Button>
          )}
        </>
      }
    >
      {gem && (
        <p className={styles.caption} aria-live="polite">
          {describePlanted(gem)}
        </p>
      )}
      <BoardSlot>
        {gem ? (
          <RiggedGemBoard key={shown} gem={gem} />
        ) : (
          <Board frame={stillFrame(game.position.board)} />
        )}
      </BoardSlot>
    </Scene>
  );
}
