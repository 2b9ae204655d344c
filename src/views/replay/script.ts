import { replayMove, type Game } from '../../core/game';
import { diffsOf, framesOf, stillFrame, type Frame } from '../../core/playback';
import type { Script } from '../../store/player/timeline';

/** Each move has its own pieces, so that none of them slides when the cursor jumps. */
const IDS_PER_MOVE = 100_000;

/** The frames of the move that leads to a position. The start has just one. */
function framesTo({ turns, start }: Game, cursor: number): Frame[] {
  if (cursor === 0) return [stillFrame(start, turns.at(0)?.tallyBefore.score)];
  const turn = turns[cursor - 1];
  const before = stillFrame(turn.before.board, turn.tallyBefore.score, cursor * IDS_PER_MOVE);
  return framesOf(before, diffsOf(replayMove(turn.before, turn).steps));
}

export const scriptOf = (game: Game, opensAt: number): Script => ({
  opensAt,
  last: game.turns.length,
  framesTo: (cursor) => framesTo(game, cursor),
  pauseSeconds: 0.3,
});
