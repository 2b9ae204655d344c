import { InputError, makeBoardText } from '../formats';
import type { Game } from '../game';
import { makeGameData, versionFor } from './gameData';
import { checkMoveCount, REPLAY_LIMITS, tooBig } from './limits';

export const FORMAT = 'loaded-gems-replay';

/** JSON, with one move to a line. */
export function makeReplay(game: Game): string {
  const { position, tally, turns } = game;
  if (turns.length < position.movesMade) {
    throw new InputError('This game has outgrown a replay: only its last moves are kept.');
  }
  checkMoveCount(turns.length);
  const { moves, ...about } = makeGameData(game);
  const result = {
    moves: position.movesMade,
    score: tally.score,
    board: makeBoardText(position.board),
  };
  const head = JSON.stringify(
    { format: FORMAT, version: versionFor(game), ...about, result },
    null,
    2,
  );
  const lines = moves.map((move) => `\n    ${JSON.stringify(move)}`);
  const text = `${head.slice(0, -2)},\n  "moves": [${lines.join(',')}\n  ]\n}\n`;
  if (text.length > REPLAY_LIMITS.bytes) throw tooBig();
  return text;
}
