import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Board } from '../../components/board/Board';
import { CodeView } from '../../components/explain/CodeView';
import { GemChoice } from '../../components/story/GemChoice';
import { Meter } from '../../components/story/Meter';
import { BoardSlot, StageCard } from '../../components/story/SceneLayout';
import { Button } from '../../components/ui/Button';
import { randomStream, range } from '../../core/engine';
import {
  anyColor,
  BOT_GOAL,
  botHasWon,
  botWinsAgainst,
  nextHole,
} from '../../core/story/handDealing';
import { pickedBy, TRIAL_GAMES, wouldMatch } from '../../core/story/handDealing';
import { neverMatch } from '../../core/story/neverMatch';
import source from '../../core/story/neverMatch.ts?raw';
import { systemClock } from '../../platform/clock';
import { settings } from '../../store/settings/settings';
import { createHandStore, type HandStore } from '../../store/story/games';
import { movesLeftName, Scene, useAutoStep } from './Scene';
import styles from './scenes.module.css';

const CODE = source
  .slice(source.lastIndexOf('{') + 1, source.lastIndexOf('}'))
  .replace(/^ {2}/gm, '')
  .trim();

const SECONDS_PER_GEM = 0.35;

export function DealScene(): ReactNode {
  const [isAutomatic, setAutomatic] = useState(false);
  return isAutomatic ? <ByCode /> : <ByHand onDone={() => setAutomatic(true)} />;
}

function useHandStore(): HandStore {
  const [store] = useState(() => createHandStore(systemClock, () => settings.getState().speed));
  useEffect(() => store.start(), [store]);
  return store;
}

function ByHand({ onDone }: { readonly onDone: () => void }): ReactNode {
  const store = useHandStore();
  const { game, busy } = useStore(store);
  const isOpen = !busy && nextHole(game) !== undefined;
  const isOver = !busy && !isOpen;
  const result = botHasWon(game)
    ? 'The bot won this time. Every new gem that matches gives it free points.'
    : 'You stopped it, and every gem looked innocent. The bot will blame its luck.';
  return (
    <Scene
      page="deal"
      text={
        isOver ? (
          result
        ) : (
          <>
            You deal, and a bot plays. Fill the outlined hole from the row under the board, and
            avoid making matches. <b>Keep the bot under {BOT_GOAL.points} points.</b>
          </>
        )
      }
      actions={
        isOver && (
          <>
            <Button variant="primary" onClick={onDone}>
              See the trick
            </Button>
            <Button onClick={store.start}>Again</Button>
          </>
        )
      }
    >
      <BotsGame store={store} />
      <GemChoice
        matches={range(game.board.colors).map((gem) => isOpen && wouldMatch(game, gem))}
        waiting={!isOpen}
        onPick={store.deal}
      />
    </Scene>
  );
}

function ByCode(): ReactNode {
  const store = useHandStore();
  const game = useStore(
    store,
    (state) => !state.busy && nextHole(state.game) !== undefined && state.game,
  );
  const [showsCode, setShowsCode] = useState(false);
  const [random] = useState(() => randomStream('shown', 'dealer'));
  const [fair, rigged] = useMemo(
    () => [anyColor, neverMatch].map((each) => botWinsAgainst(each)),
    [],
  );
  const deal = useCallback(
    () => game && store.deal(pickedBy(neverMatch, game, random)),
    [game, store, random],
  );
  useAutoStep(game && deal, SECONDS_PER_GEM);
  return (
    <Scene
      page="deal"
      done
      text={
        <>
          <b>Trick one: rig the dealer.</b> This one follows a single rule: never deal a gem that
          would match. The bot’s wins drop from {fair} games in {TRIAL_GAMES} to {rigged}.
        </>
      }
      actions={
        <Button onClick={() => setShowsCode(!showsCode)}>
          {showsCode ? 'Hide the code' : 'Show the code'}
        </Button>
      }
    >
      {showsCode && (
        <div className={styles.code}>
          <CodeView label="The dealer’s code" code={CODE} />
        </div>
      )}
      <BotsGame store={store} />
    </Scene>
  );
}

function BotsGame({ store }: { readonly store: HandStore }): ReactNode {
  const { game, frame, busy } = useStore(store);
  const hole = busy ? undefined : nextHole(game);
  return (
    <>
      <StageCard>
        <Meter
          label={`Bot: ${movesLeftName(BOT_GOAL.moves - game.movesMade)}`}
          reading={`${frame.score} / ${BOT_GOAL.points} points`}
          share={frame.score / BOT_GOAL.points}
          alarm={frame.score >= BOT_GOAL.points}
        />
      </StageCard>
      <BoardSlot>
        <Board
          label="The bot’s board"
          {...{ frame, busy }}
          highlighted={hole === undefined ? [] : [hole]}
        />
      </BoardSlot>
    </>
  );
}
