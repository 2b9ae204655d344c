import * as v from 'valibot';
import { InputError, makeBoardText, parseBoard } from '../formats';
import type { Game } from '../game';
import { makeGameData, parseGameData } from './gameData';
import { checkMoveCount, REPLAY_LIMITS, tooBig } from './limits';
import { parseLooseJson } from './looseJson';
import { count, validate } from './validate';

const FORMAT = 'loaded-gems-replay';
const VERSION = 1;

const heading = v.object({ format: v.pipe(v.string(), v.toLowerCase(), v.value(FORMAT)) });
const version = v.object({ version: count(1) });

/** The result lets a reader notice a replay that has lost whole moves. */
const body = v.object({
  moves: v.array(v.unknown()),
  result: v.object({ moves: count(), score: count(), board: v.string() }),
});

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
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...about, result }, null, 2);
  const lines = moves.map((move) => `\n    ${JSON.stringify(move)}`);
  const text = `${head.slice(0, -2)},\n  "moves": [${lines.join(',')}\n  ]\n}\n`;
  if (text.length > REPLAY_LIMITS.bytes) throw tooBig();
  return text;
}

export function parseReplay(text: string): Game {
  if (text.length > REPLAY_LIMITS.bytes) throw tooBig();
  const data = parseLooseJson(text);
  if (!v.is(heading, data)) throw new InputError('This is not a Loaded Gems replay.');
  const found = validate(version, data).version;
  if (found > VERSION) {
    throw new InputError(`The replay has version ${found}, and needs a newer Loaded Gems.`);
  }
  const { moves, result } = validate(body, data);
  checkMoveCount(moves.length);
  const game = parseGameData(data);
  if (moves.length !== result.moves) {
    const first = Math.min(moves.length, result.moves) + 1;
    const fault = moves.length < result.moves ? 'missing' : 'one too many';
    throw new InputError(`Move ${first} is ${fault}: the result counts ${result.moves} moves.`);
  }
  if (game.tally.score !== result.score) {
    throw new InputError(
      `The moves score ${game.tally.score}, but the result says ${result.score}.`,
    );
  }
  if (makeBoardText(game.position.board) !== makeBoardText(parseBoard(result.board))) {
    throw new InputError(`The board after move ${moves.length} is not the one in the result.`);
  }
  return game;
}
