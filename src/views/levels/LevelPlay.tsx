import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ActionBar, type BarAction } from '../../components/hud/ActionBar';
import { GameLayout } from '../../components/hud/GameLayout';
import { BonusBanner } from '../../components/levels/Celebration';
import { CHAPTERS } from '../../components/levels/map/chapters';
import { TitleCard } from '../../components/levels/TitleCard';
import { classes } from '../../components/ui/classes';
import { SheetPresence } from '../../components/ui/Sheet';
import type { Game } from '../../core/game';
import { chapterOf, rewardsFor, standingOf, type Career } from '../../core/levels';
import type { Bonus } from '../../core/levels/bonus';
import { hintReason, plural } from '../../core/words';
import { describeEnding, goalShare, rewardsWon } from '../../core/words/endings';
import { explainTurn } from '../../store/explain/chosenMove';
import { beginWhatIf, dropWhatIf, openLevel, type LevelRequest } from '../../store/levels/progress';
import { careerInPlay, type Session } from '../../store/levels/session';
import { GameMessage } from '../game/GameMessage';
import { GameBoard } from '../game/GameBoard';
import { DirectorPanel } from './DirectorPanel';
import { Ending } from './Ending';
import { GiveUpSheet } from './GiveUpSheet';
import styles from './LevelPlay.module.css';
import { LevelScoreboard } from './LevelScoreboard';
import { OutOfMoves } from './OutOfMoves';
import { routeOf, type Route } from './route';
import { ShopSheet, useShop } from './ShopSheet';
import { useAim } from './useAim';
import { useBriefing } from './useBriefing';
import { useEnding } from './useEnding';

interface Props {
  readonly request: LevelRequest;
  /** By default, back to the map and on along it. */
  readonly route?: Route;
  /** A friend's score, in a challenge. */
  readonly beat?: number;
  readonly onRetry: () => void;
  /** Opens the level again as it is stored. */
  readonly onReopen: () => void;
}

/** Keeps the board from pointing out a new piece, where nothing would say what it is. */
const NO_HIGHLIGHTS = { highlighted: [] };

export function LevelPlay({
  request,
  route = routeOf(request),
  beat,
  onRetry,
  onReopen,
}: Props): ReactNode {
  const [session] = useState(() => openLevel(request));
  const { attempt, career } = useStore(session);
  const [rewardsBefore] = useState(() => rewardsFor(career.stars));
  const [turnsAtOpening] = useState(attempt.game.turns.length);
  const { bombs } = useStore(session, careerInPlay);
  const { level, game, settled, secret } = attempt;
  const idle = useStore(session.game, ({ status }) => status === 'idle');
  const hint = useStore(session.game, (state) => state.hint);
  const isRefused = useStore(session.game, ({ refused }) => refused !== null);
  const [isPanelOpen, setPanelOpen] = useState(false);
  const shop = useShop(session);
  const briefing = useBriefing(level);
  const ending = useEnding(session);
  const aim = useAim(session, ending.isOver);
  const [asking, setAsking] = useState<'shop' | 'give up'>();

  const lastTurn = game.turns.at(-1);
  const isLesson = !lastTurn && session.lesson !== undefined;
  const card = !lastTurn && !attempt.whatIf && !isLesson && briefing.card;
  const busy = !idle || ending.isOver;
  const isHidden = secret && !(settled && ending.isReached);
  const close = (): void => setAsking(undefined);

  function standing(now: Game): string {
    const { progress, movesLeft } = standingOf(level, now);
    return `${goalShare(progress)} of the goal, ${plural(movesLeft, 'move')} left.`;
  }

  function tryWhatIf(career: Career): void {
    beginWhatIf(session.getState(), career);
    onReopen();
  }

  function leaveWhatIf(): void {
    dropWhatIf(attempt.key);
    onReopen();
  }

  function quit(): ReactNode {
    if (attempt.whatIf)
      return (
        <button type="button" disabled={!idle} onClick={leaveWhatIf}>
          Leave
        </button>
      );
    return (
      <button type="button" disabled={busy || !lastTurn} onClick={() => setAsking('give up')}>
        Give up
      </button>
    );
  }

  const actions: (BarAction | false)[] = [
    {
      label: 'Hint',
      icon: 'hint',
      run: session.game.askHint,
      disabled: ending.isOver || aim.armed,
    },
    ending.isReached
      ? { label: settled ? 'Result' : 'Offer', icon: settled ? 'star' : 'shop', run: ending.reopen }
      : bombs > 0 && !settled
        ? {
            label: `Bomb (${bombs})`,
            icon: 'bomb',
            run: aim.toggle,
            pressed: aim.armed,
            disabled: busy,
          }
        : shop !== 'shut' && {
            label: 'Shop',
            icon: 'shop',
            run: () => setAsking('shop'),
            disabled: busy,
          },
    {
      label: 'Step through',
      icon: 'explain',
      run: () => lastTurn && explainTurn(lastTurn, 'Back to the level'),
      disabled: !lastTurn || isHidden,
    },
    {
      label: 'What is the director doing?',
      icon: 'curtain',
      run: () => setPanelOpen(!isPanelOpen),
      pressed: isPanelOpen,
    },
  ];

  function message(): ReactNode {
    if (aim.armed)
      return (
        <span role="status">
          <b>Pick the gem to bomb.</b> It hits nine cells, and uses no move.
        </span>
      );
    if (ending.isReached)
      return settled ? describeEnding(level, game) : 'The offer of more moves still stands.';
    if (ending.isPartying) return null;
    if (isLesson && idle && !isRefused)
      return (
        <span>
          {hint && <b>Try it: </b>}
          {level.idea}
        </span>
      );
    if (hint?.reason)
      return <b role={hint.asked ? 'status' : undefined}>{hintReason(hint.reason)}</b>;
    if (shop === 'new' && bombs === 0 && !busy)
      return <b role="status">Short of moves? The shop now sells bombs.</b>;
    if (beat !== undefined && !lastTurn && !busy && !isRefused)
      return `A friend scored ${beat} from this start. The dealer is fair. Can you beat that?`;
    if (attempt.whatIf && game.turns.length === turnsAtOpening && !busy)
      return 'This is a copy. Your real game waits as you left it.';
    // One new thing at a time: a tip waits until the title card has gone.
    if (card) return briefing.line;
    return <GameMessage store={session.game} opening={briefing.line} />;
  }

  const chapter = chapterOf(level);
  return (
    <div className={classes(styles.level, chapter !== undefined && CHAPTERS[chapter].palette)}>
      <GameLayout
        pinned
        size={level.rules}
        scoreboard={
          <LevelScoreboard session={session} back={route.back} quit={quit()} beat={beat} />
        }
        board={
          <div className={styles.board}>
            <GameBoard
              store={session.game}
              standing={standing}
              {...((isLesson || shop === 'new') && NO_HIGHLIGHTS)}
              {...aim.board}
            />
            {ending.isPartying && ending.bonus && (
              <CountingBonus session={session} bonus={ending.bonus} />
            )}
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
          isPanelOpen && (
            <div className={styles.panel}>
              <DirectorPanel
                {...{ session, isHidden }}
                onWhatIf={tryWhatIf}
                onClose={() => setPanelOpen(false)}
              />
            </div>
          )
        }
      />
      <SheetPresence>
        {asking === 'shop' && <ShopSheet session={session} onClose={close} />}
      </SheetPresence>
      <SheetPresence>
        {asking === 'give up' && <GiveUpSheet session={session} onClose={close} />}
      </SheetPresence>
      <SheetPresence>
        {ending.isOpen &&
          (settled ? (
            <Ending
              {...{ attempt, route, beat }}
              onRetry={attempt.whatIf ? leaveWhatIf : onRetry}
              isNews={ending.isNews}
              bonus={ending.bonus?.points}
              rewards={rewardsWon(rewardsBefore, rewardsFor(career.stars))}
              onClose={ending.close}
            />
          ) : (
            <OutOfMoves session={session} onClose={ending.close} />
          ))}
      </SheetPresence>
    </div>
  );
}

/** The bonus counts up as the specials go off. */
function CountingBonus({
  session,
  bonus,
}: {
  readonly session: Session;
  readonly bonus: Bonus;
}): ReactNode {
  const [hasFired, setFired] = useState(false);
  const isFiring = useStore(
    session.game,
    ({ frame: { diff } }) => diff?.kind === 'link' && diff.points > 0,
  );
  if (isFiring && !hasFired) setFired(true);
  return <BonusBanner spareMoves={bonus.spareMoves} points={hasFired ? bonus.points : 0} />;
}
