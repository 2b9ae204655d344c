import { Suspense, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ActionBar, type BarAction } from '../../components/hud/ActionBar';
import { GameLayout } from '../../components/hud/GameLayout';
import { GoalBar } from '../../components/levels/GoalBar';
import { Offer } from '../../components/levels/Offer';
import { Button } from '../../components/ui/Button';
import { Row } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import type { Game } from '../../core/game';
import { DIRECTORS, isNearMiss, standingOf } from '../../core/levels';
import { goalName, levelName, plural } from '../../core/words';
import { lazyPart } from '../../platform/lazyPart';
import { goTo } from '../../platform/navigation';
import { explainTurn } from '../../store/explain/chosenMove';
import { dismissedEnding, openLevel, type LevelRequest } from '../../store/levels/progress';
import { careerInPlay } from '../../store/levels/session';
import { CoachLine } from '../game/CoachLine';
import { GameBoard } from '../game/GameBoard';
import { usePanel } from '../game/usePanel';
import { Curtain } from './Curtain';
import { LevelScoreboard } from './LevelScoreboard';
import { useAim } from './useAim';

/** It brings the plotting library with it. */
const Reveal = lazyPart(() => import('./Reveal'));

interface Props {
  readonly request: LevelRequest;
  readonly onRetry: () => void;
}

export function LevelPlay({ request, onRetry }: Props): ReactNode {
  const [session] = useState(() => openLevel(request));
  const { attempt } = useStore(session);
  const career = useStore(session, careerInPlay);
  const { level, game, settled, secret, director } = attempt;
  const idle = useStore(session.game, ({ status }) => status === 'idle');
  const panel = usePanel();
  const aim = useAim(session);
  const [asking, setAsking] = useState<'shop' | 'give up'>();
  const dismissed = useStore(dismissedEnding);
  const setDismissed = dismissedEnding.setState;

  const isOver = settled || standingOf(level, game).movesLeft <= 0;
  /** Tells one ending from the next. A what-if changes the attempt, but not how it stands. */
  const ending = `${game.setup.seed} ${game.turns.length} ${settled}`;
  const lastTurn = game.turns.at(-1);
  const dressed = DIRECTORS[director].sells === true;
  const busy = !idle || isOver;
  const close = (): void => setAsking(undefined);
  const buyBombs = (): void => session.buy('bombs');
  const andClose = (run: () => void) => () => {
    run();
    close();
  };

  function standing(now: Game): string {
    const { progress, movesLeft } = standingOf(level, now);
    return `${Math.floor(100 * progress)}% of the goal, ${plural(movesLeft, 'move')} left.`;
  }

  const actions: BarAction[] = [
    {
      label: `Bomb (${career.bombs})`,
      icon: 'bomb',
      run: career.bombs > 0 ? aim.toggle : () => setAsking('shop'),
      pressed: aim.armed,
      disabled: busy,
    },
    { label: 'Shop', icon: 'shop', run: () => setAsking('shop'), disabled: busy },
    {
      label: 'Step through',
      icon: 'explain',
      run: () => lastTurn && explainTurn(lastTurn, 'Back to the level'),
      disabled: !lastTurn || (secret && !settled),
    },
    { label: 'Curtain', icon: 'curtain', run: panel.toggle, pressed: panel.open },
    isOver && idle
      ? { label: 'Result', icon: 'star', run: () => setDismissed(undefined) }
      : {
          label: 'Give up',
          icon: 'flag',
          run: () => setAsking('give up'),
          disabled: busy || !lastTurn,
        },
    { label: 'Map', icon: 'map', run: () => goTo('levels') },
  ];

  return (
    <>
      <h1 className="visually-hidden">{levelName(level)}</h1>
      <GameLayout
        size={level.rules}
        scoreboard={<LevelScoreboard session={session} />}
        board={<GameBoard store={session.game} standing={standing} {...aim.board} />}
        message={
          aim.armed ? (
            <b role="status">Pick the gem to bomb.</b>
          ) : (
            <CoachLine
              store={session.game}
              opening={`Collect ${goalName(level.goal)} in ${plural(level.moveLimit, 'move')}.`}
            />
          )
        }
        actions={<ActionBar actions={actions} />}
        panel={panel.open && <Curtain session={session} panel={panel} />}
      />
      {asking === 'shop' && (
        <Sheet title="Shop" onClose={close}>
          <Offer item="bombs" dressed={dressed} onDecline={close} onBuy={andClose(buyBombs)} />
        </Sheet>
      )}
      {asking === 'give up' && (
        <Sheet title="Give up?" onClose={close}>
          <p>
            {attempt.rehearsal
              ? 'This is a rehearsal, so it counts for nothing.'
              : 'It counts as a loss.'}{' '}
            If you go to the map instead, the level waits for you.
          </p>
          <Row fill>
            <Button onClick={close}>Keep playing</Button>
            <Button onClick={andClose(session.giveUp)}>Give up</Button>
          </Row>
        </Sheet>
      )}
      {isOver && idle && dismissed !== ending && (
        <Suspense>
          {settled ? (
            <Reveal
              attempt={attempt}
              choice={request.choice}
              onRetry={onRetry}
              onClose={() => setDismissed(ending)}
            />
          ) : (
            <Sheet
              title={
                dressed && isNearMiss(standingOf(level, game).progress)
                  ? 'So close!'
                  : 'Out of moves'
              }
              onClose={() => setDismissed(ending)}
            >
              <GoalBar goal={level.goal} tally={game.tally} />
              <Offer
                item="moves"
                dressed={dressed}
                onBuy={() => session.buy('moves')}
                onDecline={session.giveUp}
              />
            </Sheet>
          )}
        </Suspense>
      )}
    </>
  );
}
