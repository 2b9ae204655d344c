import { useEffect, useMemo, useState } from 'react';
import { replayMove, type Game } from '../../core/game';
import {
  atRest,
  diffsOf,
  frameSeconds,
  framesOf,
  spedUp,
  stillFrame,
  type Frame,
} from '../../core/playback';
import { settings } from '../../store/settings/settings';
import { useTimeline, type Timeline } from '../game/useTimeline';

/** Each move has its own pieces, so that none of them slides when the cursor jumps. */
const IDS_PER_MOVE = 100_000;

/** The frames of the move that leads to a position. The start has just one. */
function framesTo({ turns, start }: Game, cursor: number): Frame[] {
  if (cursor === 0) return [stillFrame(start, turns.at(0)?.tallyBefore.score)];
  const turn = turns[cursor - 1];
  const before = stillFrame(turn.before.board, turn.tallyBefore.score, cursor * IDS_PER_MOVE);
  const frames = framesOf(before, diffsOf(replayMove(turn.before, turn).steps));
  return frames.map((frame) => spedUp(frame, settings.getState().speed));
}

/** A cursor over a game's moves, and the frame to draw at it. */
export function usePlayback(game: Game, opensAt: number): [Timeline, Frame] {
  const timeline = useTimeline({
    subject: game,
    last: game.turns.length,
    first: () => opensAt,
    motionSeconds: (to) => framesTo(game, to).reduce((sum, frame) => sum + frameSeconds(frame), 0),
    pauseSeconds: 0.3,
  });
  const { cursor, moving } = timeline;
  const frames = useMemo(() => framesTo(game, cursor), [game, cursor]);
  const [reached, setReached] = useState({ frames, index: 0 });
  const index = reached.frames === frames ? reached.index : 0;
  useEffect(() => {
    if (!moving || index === frames.length - 1) return undefined;
    const next = (): void => setReached({ frames, index: index + 1 });
    const timer = setTimeout(next, 1000 * frameSeconds(frames[index]));
    return () => clearTimeout(timer);
  }, [frames, index, moving]);
  const last = frames[frames.length - 1];
  return [timeline, moving ? frames[index] : { ...last, ...atRest(last) }];
}
