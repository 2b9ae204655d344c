import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { Board, type BoardProps } from '../../components/board/Board';
import { useArcadeArt } from '../../components/board/useArcadeArt';
import { moveLimitOf, type Game } from '../../core/game';
import { notesOf } from '../../core/playback/notes';
import { plural } from '../../core/words';
import { enableSound, play } from '../../platform/sound';
import { nextTask } from '../../platform/clock';
import type { GameStore } from '../../store/game';
import { settings } from '../../store/settings/settings';
import { useIntroduction } from './useIntroduction';
import { useSpeech } from './speech';

const IDLE_SECONDS = 7;

/** Leaves out the moves of a game that has no limit. */
export const describeStanding = ({ tally }: Game, movesLeft: number): string =>
  `Score ${tally.score}.${movesLeft < Infinity ? ` ${plural(movesLeft, 'move')} left.` : ''}`;

const freeStanding = (game: Game): string =>
  describeStanding(game, moveLimitOf(game.setup) - game.position.movesMade);

interface Props extends Pick<BoardProps, 'input' | 'highlighted' | 'onPoint' | 'showSteered'> {
  readonly store: GameStore;
  /** Says how the game stands, after each move's result. */
  readonly standing?: (game: Game) => string;
}

/** A board joined to a game store. */
export function GameBoard({
  store,
  input = store,
  standing = freeStanding,
  ...pointing
}: Props): ReactNode {
  const { frame, board, busy, selected, pressed, queued, hint } = useStore(
    store,
    useShallow(({ frame, shown, status, selected, pressed, queued, hint }) => ({
      ...{ frame, selected, pressed, queued, hint },
      board: shown.position.board,
      busy: status !== 'idle',
    })),
  );
  // Under other highlights nothing is pointed out, so nothing may count as met.
  const introduced = useIntroduction(store, !pointing.highlighted)?.cell;
  const pointedOut = useMemo(
    () => (introduced === undefined ? undefined : [introduced]),
    [introduced],
  );
  const speech = useSpeech(store, standing);
  const { idleHints, numbers, sound } = useStore(
    settings,
    useShallow(({ idleHints, numbers, sound }) => ({ idleHints, numbers, sound })),
  );
  const waiting = idleHints && !busy && selected === null && pressed === null && !hint;

  useEffect(() => {
    if (!waiting) return undefined;
    const timer = setTimeout(store.showIdleHint, IDLE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [store, waiting, frame]);

  useEffect(() => (sound ? enableSound() : undefined), [sound]);
  const arcade = useArcadeArt(frame.shape.ruleset === 'arcade');
  const soundFrame = useEffectEvent(() => play((arcade?.notesOf ?? notesOf)(frame)));
  // In a task of its own, so that the picture does not wait for the sound.
  useEffect(() => void nextTask().then(() => soundFrame()), [frame.diff]);

  // Nobody watches a hidden page, and its timers crawl.
  useEffect(() => {
    document.addEventListener('visibilitychange', store.skip);
    return () => document.removeEventListener('visibilitychange', store.skip);
  }, [store]);

  return (
    <>
      <Board
        highlighted={pointedOut}
        {...{ frame, selected, pressed, queued, input, ...pointing }}
        busy={busy}
        hint={hint?.pair}
        numbered={numbers}
        described={board}
        onKey={speech.onKey}
      />
      <p className="visually-hidden" aria-live="polite" aria-atomic>
        {speech.text}
      </p>
    </>
  );
}
