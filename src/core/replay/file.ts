import { InputError, makeBoardText } from '../formats';
import { packText, unpackText } from '../formats/packing';
import type { Game } from '../game';
import { checkMoveCount, makeGameData, REPLAY_LIMITS, tooBig, versionFor } from './gameData';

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

/** A replay as the value of a link's `game` parameter. */
export const encodeReplay = async (game: Game): Promise<string> =>
  packText(JSON.stringify(JSON.parse(makeReplay(game))));

export const inflateReplay = (encoded: string): Promise<Uint8Array> =>
  unpackText(encoded, { bytes: REPLAY_LIMITS.bytes, refusal: tooBig });
