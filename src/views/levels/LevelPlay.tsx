import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ActionBar, type BarAction } from '../../components/hud/ActionBar';
import { GameLayout } from '../../components/hud/GameLayout';
import { Guide } from '../../components/levels/Guide';
import { Offer } from '../../components/levels/Offer';
import { TitleCard } from '../../components/levels/TitleCard';
import { Button } from '../../components/ui/Button';
import { Row } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import type { Game } from '../../core/game';
import { standingOf } from '../../core/levels';
import { plural } from '../../core/words';
import { describeEnding, goalShare } from '../../core/words/endings';
import { guideMove } from '../../core/words/wallTour';
import { explainTurn } from '../../store/explain/chosenMove';
import { dropAttempt, openLevel, type LevelRequest } from '../../store/levels/progress';
import { careerInPlay, isRehearsal, isSelling } from '../../store/levels/session';
import { GameMessage } from '../game/GameMessage';
import { GameBoard } from '../game/GameBoard';
import { usePanel } from '../game/usePanel';
import { Curtain } from './Curtain';
import { Ending } from './Ending';
import styles from './LevelPlay.module.css';
import { LevelScoreboard } from './LevelScoreboard';
import { OutOfMoves } from './OutOfMoves';
import { routeOf, type Route } from './route';
import { useAim } from './useAim';
import { useBriefing } from './useBriefing';
import { useEnding } from './useEnding';
import { useShop } from './useShop';

interface Props {
  readonly request: LevelRequest;
  /** By default, back to the map and on along it. */
  readonly route?: Route;
  readonly onRetry: () => void;
}

/** Keeps the board from pointing out a novelty, where nothing would say what it is. */
const NO_HIGHLIGHTS = { highlighted: [] };

export function LevelPlay({ request, route = routeOf(request), onRetry }: Props): ReactNode {
  const [session] = useState(() => openLevel(request));
  const { attempt } = useStore(session);
  const { bombs } = useStore(session, careerInPlay);
  const { level, game, settled, secret } = attempt;
  const { tour } = request;
  const shown = useStore(session.game, (state) => state.shown);
  const idle = useStore(session.game, ({ status }) => status === 'idle');
  const panel = usePanel();
  const aim = useAim(session);
  const shop = useShop(session);
  const briefing = useBriefing(level);
  const ending = useEnding(session);
  const [asking, setAsking] = useState<'shop' | 'give up'>();

  const lastTurn = game.turns.at(-1);
  const card = !lastTurn && briefing.card;
  const busy = !idle || ending.isOver;
  const isHidden = secret && !(settled && ending.isReached);
  const close = (): void => setAsking(undefined);
  const andClose = (run: () => void) => () => {
    run();
    close();
  };

  function standing(now: Game): string {
    const { progress, movesLeft } = standingOf(level, now);
    return `${goalShare(progress)} of the goal, ${plural(movesLeft, 'move')} left.`;
  }

  function leaveRehearsal(): void {
    dropAttempt(attempt.key);
    if (tour || attempt.dealing) route.back.run();
    else onRetry();
  }

  const hasShop = !tour && shop !== 'shut';
  const actions: (BarAction | false)[] = [
    bombs > 0 && {
      label: `Bomb (${bombs})`,
      icon: 'bomb',
      run: aim.toggle,
      pressed: aim.armed,
      disabled: busy,
    },
    hasShop && { label: 'Shop', icon: 'shop', run: () => setAsking('shop'), disabled: busy },
    {
      label: 'Step through',
      icon: 'explain',
      run: () => lastTurn && explainTurn(lastTurn, 'Back to the level'),
      disabled: !lastTurn || isHidden,
    },
    { label: 'Curtain', icon: 'curtain', run: panel.toggle, pressed: panel.open },
    ending.isReached
      ? settled
        ? { label: 'Result', icon: 'star', run: ending.reopen }
        : { label: 'Offer', icon: 'shop', run: ending.reopen }
      : isRehearsal(attempt)
        ? {
            label: 'Leave',
            name: 'Leave the rehearsal',
            icon: 'close',
            run: leaveRehearsal,
            disabled: !idle,
          }
        : {
            label: 'Give up',
            icon: 'flag',
            run: () => setAsking('give up'),
            disabled: busy || !lastTurn,
          },
  ];

  function message(): ReactNode {
    if (aim.armed) return <b role="status">Pick the gem to bomb.</b>;
    if (ending.isReached)
      return settled ? describeEnding(level, game) : 'The offer of more moves still stands.';
    if (tour) return <Guide slim {...guideMove(attempt, session.decide(shown))} />;
    if (shop === 'new' && !busy)
      return <b role="status">Short of moves? The shop now sells bombs.</b>;
    // One new thing at a time: a tip waits until the title card has gone.
    if (card) return briefing.line;
    return <GameMessage store={session.game} opening={briefing.line} />;
  }

  return (
    <>
      <GameLayout
        pinned
        size={level.rules}
        scoreboard={<LevelScoreboard session={session} back={route.back} />}
        board={
          <div className={styles.board}>
            <GameBoard
              store={session.game}
              standing={standing}
              {...((tour || shop === 'new') && NO_HIGHLIGHTS)}
              {...aim.board}
            />
            {card && <TitleCard {...card} />}
          </div>
        }
        message={message()}
        actions={
          <div className={styles.actions}>
            <ActionBar actions={actions.filter((each) => each !== false)} />
          </div>
        }
        panel={
          panel.open && (
            <div className={styles.panel}>
              <Curtain {...{ session, panel, isHidden }} />
            </div>
          )
        }
      />
      {asking === 'shop' && (
        <Sheet title="Shop" onClose={close}>
          <Offer
            item="bombs"
            dressed={isSelling(attempt)}
            onDecline={close}
            onBuy={andClose(() => session.buy('bombs'))}
          />
        </Sheet>
      )}
      {asking === 'give up' && (
        <Sheet title="Give up?" onClose={close}>
          <p>
            {attempt.rehearsal ? 'This level is not on your record.' : 'It counts as a loss.'} If
            you leave instead, the level waits for you.
          </p>
          <Row fill>
            <Button onClick={close}>Keep playing</Button>
            <Button onClick={andClose(session.giveUp)}>Give up</Button>
          </Row>
        </Sheet>
      )}
      {ending.isOpen &&
        (settled ? (
          <Ending
            {...{ attempt, route, tour, onRetry }}
            isNews={ending.isNews}
            onClose={ending.close}
          />
        ) : (
          <OutOfMoves {...{ session, tour }} onClose={ending.close} />
        ))}
    </>
  );
}
