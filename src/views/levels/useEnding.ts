import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { useArcadeArt } from '../../components/board/useArcadeArt';
import { useReducedMotion } from '../../components/ui/motion';
import { standingOf, starsOf } from '../../core/levels';
import { bonusOf, type Bonus } from '../../core/levels/bonus';
import { diffsOf, framesOf, stillFrame } from '../../core/playback';
import { systemClock } from '../../platform/clock';
import type { GameStore } from '../../store/game';
import { dismissedEnding } from '../../store/levels/progress';
import type { Session } from '../../store/levels/session';
import { createPlayer } from '../../store/player/player';
import { settings } from '../../store/settings/settings';

/** After the last cascade, so that the last of the goal is seen to land. */
const PAUSE_SECONDS = 0.45;
/** After each of the bonus's two links: to see the specials, and to see the sum. */
const BEAT_SECONDS = 0.3;

interface Ending {
  /** No move is left to make, though the last may still be playing. */
  readonly isOver: boolean;
  /** The player has seen that too. */
  readonly isReached: boolean;
  /** What a win's spare moves come to. */
  readonly bonus?: Bonus;
  /** Whether the bonus is going off on the board. */
  readonly isPartying: boolean;
  /** Whether its sheet is up. */
  readonly isOpen: boolean;
  /** False once it has been skipped or closed, and for an attempt that had ended before. */
  readonly isNews: boolean;
  readonly close: () => void;
  readonly reopen: () => void;
}

/** When to show a win's bonus, the result of an attempt, or its offer of more moves. */
export function useEnding(session: Session): Ending {
  const { level, game, settled } = useStore(session, ({ attempt }) => attempt);
  const idle = useStore(session.game, ({ status }) => status === 'idle');
  const dismissed = useStore(dismissedEnding);
  const reducedMotion = useReducedMotion();
  const [isNews, setNews] = useState(!settled);
  const [hasPartied, setPartied] = useState(settled);
  const [seenTurns, setSeenTurns] = useState(game.turns.length);
  const turns = game.turns.length;
  const bonus = useMemo(
    () => (starsOf(level, game) > 0 ? bonusOf(level, game) : undefined),
    [level, game],
  );
  // A classic level needs the specials' art only now. If it is late, the result does not wait.
  const hasArt = useArcadeArt(bonus !== undefined) !== undefined;

  useEffect(() => {
    if (!idle) return undefined;
    return systemClock.after(PAUSE_SECONDS / settings.getState().speed, () => setSeenTurns(turns));
  }, [idle, turns]);

  const isOver = settled || standingOf(level, game).movesLeft <= 0;
  const isSeen = isOver && seenTurns === turns;
  if (isSeen && bonus && !hasPartied && (reducedMotion || !hasArt)) setPartied(true);
  const party = isSeen && !hasPartied ? bonus : undefined;

  useEffect(() => {
    if (!party) return undefined;
    const listening = new AbortController();
    function skip(): void {
      setPartied(true);
      setNews(false);
    }
    for (const input of ['click', 'keyup'])
      addEventListener(input, skip, { signal: listening.signal });
    const stop = playBonus(session.game, party, () => setPartied(true));
    return () => {
      listening.abort();
      stop();
    };
  }, [party, session]);

  const isReached = isSeen && !party;
  /** Tells one ending from the next. */
  const name = `${game.setup.seed} ${turns} ${settled}`;
  return {
    isOver,
    isReached,
    bonus,
    isPartying: party !== undefined,
    isOpen: isReached && dismissed !== name,
    isNews,
    close() {
      setNews(!settled);
      dismissedEnding.setState(name);
    },
    reopen: () => dismissedEnding.setState(undefined),
  };
}

/** Draws a bonus on a game's board, within the flash limit. Stopping it brings the real board back. */
function playBonus(store: GameStore, { board, steps }: Bonus, onEnd: () => void): () => void {
  const { frame, game } = store.getState();
  const { speed } = settings.getState();
  const player = createPlayer(store, systemClock, () => speed);
  const start = stillFrame(board, frame.score, frame.nextId);
  const frames = framesOf(start, diffsOf(steps)).map((each) => ({ ...each, score: frame.score }));
  let cancelWait: (() => void) | undefined;
  function playFrom(index: number): void {
    if (index === frames.length) return onEnd();
    player.play([frames[index]], () => {
      cancelWait = systemClock.after(BEAT_SECONDS / speed, () => playFrom(index + 1));
    });
  }
  player.show(start);
  playFrom(0);
  return () => {
    cancelWait?.();
    player.show(stillFrame(game.position.board, frame.score, store.getState().frame.nextId));
  };
}
