import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Board } from '../../components/board/Board';
import { Findings } from '../../components/story/Findings';
import { Meter } from '../../components/story/Meter';
import { BoardSlot, StageCard } from '../../components/story/SceneLayout';
import { Button } from '../../components/ui/Button';
import { THRESHOLD } from '../../core/detector/evidence';
import { judgeGame, type Verdict } from '../../core/detector/verdict';
import { newGame, type Game } from '../../core/game';
import { stillFrame } from '../../core/playback';
import {
  dealtBy,
  finishedGames,
  isPlayed,
  newBet,
  RIGGED,
  riggedGameOf,
} from '../../core/story/bet';
import { caughtGame, fairGameOn } from '../../core/story/detectorGames';
import { plural } from '../../core/words';
import { boardName, describeWeighing } from '../../core/words/story';
import { settings } from '../../store/settings/settings';
import { createStoryGame } from '../../store/story/games';
import { storyPlace } from '../../store/story/place';
import { Scene, useAutoStep, useIsOver } from './Scene';
import styles from './scenes.module.css';
import { RANKED_SEEDS } from './SeedScene';

/** How much faster than a player the bot's game is drawn. */
const HASTE = 2;

export function DetectorScene(): ReactNode {
  const [long, setLong] = useState<Game>();
  const [hasWatched, setWatched] = useState(false);
  if (!long) return <TwoBoards onDone={() => setLong(caughtGame())} />;
  if (!hasWatched) return <LongGame whole={long} onDone={() => setWatched(true)} />;
  return <BlindSpot long={long} />;
}

function Evidence({
  label,
  verdict,
}: {
  readonly label: string;
  readonly verdict: Verdict;
}): ReactNode {
  const { rigged, evidence } = verdict;
  return (
    <Meter
      label={label}
      reading={rigged ? 'Caught!' : 'Can’t tell'}
      share={evidence / THRESHOLD}
      alarm={rigged}
    />
  );
}

function TwoBoards({ onDone }: { readonly onDone: () => void }): ReactNode {
  const [{ bet, games, verdicts }] = useState(() => {
    const bet = storyPlace.getState().bet ?? newBet('unplayed');
    const games = finishedGames(bet);
    return { bet, games, verdicts: games.map((game) => judgeGame(game)) };
  });
  const whose = bet.games.every(isPlayed) ? 'your two boards' : 'two boards a bot finished';
  return (
    <Scene
      page="catch"
      text={
        <>
          A <b>detector</b> sees only the gems, and counts how often they match. Here are {whose}.{' '}
          {describeWeighing(
            verdicts.map(({ rigged }) => rigged),
            riggedGameOf(bet),
          )}
        </>
      }
      actions={
        <Button variant="primary" onClick={onDone}>
          Watch a longer game
        </Button>
      }
    >
      <div className={styles.pair}>
        {games.map(({ position }, index) => (
          <div key={index}>
            <div inert>
              <Board frame={stillFrame(position.board)} label={boardName(index)} />
            </div>
            <StageCard>
              <Evidence label={boardName(index)} verdict={verdicts[index]} />
            </StageCard>
          </div>
        ))}
      </div>
    </Scene>
  );
}

function LongGame({
  whole,
  onDone,
}: {
  readonly whole: Game;
  readonly onDone: () => void;
}): ReactNode {
  const [store] = useState(() =>
    createStoryGame({
      game: newGame(whole.setup),
      referee: dealtBy(RIGGED, whole.turns.length),
      speed: () => HASTE * settings.getState().speed,
    }),
  );
  const { frame, shown, status } = useStore(store);
  const isOver = useIsOver(store);
  const verdict = useMemo(() => judgeGame(shown), [shown]);
  const move = useCallback(
    () => store.act(whole.turns[shown.turns.length].action),
    [store, whole, shown],
  );
  useAutoStep(status === 'idle' && !isOver && move, 0.1);
  return (
    <Scene
      page="catch"
      text={
        isOver ? (
          <>
            <b>Caught in {plural(verdict.moves, 'move')},</b> from the gems alone. A fair dealer
            fills the bar in at most 1 game in 100.
          </>
        ) : (
          'A bot plays with the same rigged dealer. Each suspicious gem adds evidence, and a full bar means caught.'
        )
      }
      actions={
        isOver ? (
          <Button variant="primary" onClick={onDone}>
            And trick two?
          </Button>
        ) : (
          <Button onClick={() => store.load(whole)}>Jump to the end</Button>
        )
      }
    >
      <StageCard>
        <Evidence label={`Evidence after ${plural(verdict.moves, 'move')}`} verdict={verdict} />
      </StageCard>
      <BoardSlot>
        <Board label="The bot’s board" frame={frame} busy={status !== 'idle'} />
      </BoardSlot>
    </Scene>
  );
}

function BlindSpot({ long }: { readonly long: Game }): ReactNode {
  const [[loaded, picked]] = useState(() =>
    [long, fairGameOn(RANKED_SEEDS[0].seed, long.turns.length)].map((game) => judgeGame(game)),
  );
  return (
    <Scene
      page="catch"
      done
      text={
        <>
          <b>The detector cannot see a picked seed.</b> Every gem is fair, so its bar moves only by
          luck.
        </>
      }
    >
      <StageCard>
        <Evidence label="Rigged dealer" verdict={loaded} />
        <Evidence label="Picked seed" verdict={picked} />
      </StageCard>
      <Findings
        findings={[
          {
            title: 'What would stop it',
            text: 'Let the player choose the seed. Then the game cannot pick a bad one.',
          },
        ]}
      />
    </Scene>
  );
}
