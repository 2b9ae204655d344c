import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import { InputError, makeBoardText, orRefusal, parseBoardUnder, quoted } from '../formats';
import { parseLooseJson } from '../formats/looseJson';
import { count, validate } from '../formats/validate';
import type { Game } from '../game';
import { asDirected, levelOf } from '../levels';
import { FORMAT, inflateReplay } from './file';
import { checkMoveCount, NEWEST_VERSION, parseGameData, REPLAY_LIMITS, tooBig } from './gameData';
import { GAME_KEYS, RULE_KEYS } from './gameData';
import { MOVE_KEYS } from './moveData';

const heading = v.object({ format: v.pipe(v.string(), v.toLowerCase(), v.value(FORMAT)) });
const version = v.object({ version: count(1) });

/** The result lets a reader notice a replay that has lost whole moves. */
const body = v.object({
  moves: v.array(v.unknown()),
  result: v.object({ moves: count(), score: count(), board: v.string() }),
});

type Warn = (warning: string) => void;

const MOST_KEYS_NAMED = 5;

/** An unknown key is no error, as it never was. But a misspelled `bias` must not pass unnoticed. */
function ignoredKeysIn(data: object, moves: readonly unknown[]): string[] {
  const strays = (part: unknown, known: readonly string[]): string[] =>
    Object.keys(Object(part)).filter((key) => !known.includes(key));
  const keys = [
    ...strays(data, ['format', 'version', 'result', ...GAME_KEYS]),
    ...strays(Object(data).rules, RULE_KEYS).map((key) => `rules.${key}`),
    ...moves.flatMap((move) => strays(move, MOVE_KEYS)).map((key) => `moves.${key}`),
  ];
  return [...new Set(keys)];
}

function describeIgnored(keys: readonly string[]): string {
  const named = keys.slice(0, MOST_KEYS_NAMED).map((key) => quoted(key));
  const more = keys.length > named.length ? `, and ${keys.length - named.length} more` : '';
  return `Ignored, because a replay has no such key: ${named.join(', ')}${more}.`;
}

export function parseReplay(text: string, warn?: Warn): Game {
  if (text.length > REPLAY_LIMITS.bytes) throw tooBig();
  const data = replayJsonIn(text);
  if (!v.is(heading, data)) throw new InputError('This is not a Loaded Gems replay.');
  const found = validate(version, data).version;
  if (found > NEWEST_VERSION) {
    throw new InputError(`The replay has version ${found}, and needs a newer Loaded Gems.`);
  }
  const { moves, result } = validate(body, data);
  checkMoveCount(moves.length);
  const game = withItsLevel(parseGameData(data));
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
  if (
    makeBoardText(game.position.board) !==
    makeBoardText(parseBoardUnder(game.start.ruleset, result.board))
  ) {
    throw new InputError(`The board after move ${moves.length} is not the one in the result.`);
  }
  const ignored = ignoredKeysIn(data, moves);
  if (ignored.length > 0) warn?.(describeIgnored(ignored));
  return game;
}

function withItsLevel(game: Game): Game {
  const level = orRefusal(() => levelOf(game));
  if (level instanceof InputError) throw new InputError(`Its level is wrong: ${level.message}`);
  return level ? asDirected(game, level) : game;
}

const LINK = /#\/replay\?(?:\w+=\w*&)*game=([\w%-]+)/i;
const SHORTEST_LINE = 20;

/** A replay's text, or any text that holds a link to one. */
export async function readReplay(text: string, warn?: Warn): Promise<Game> {
  // Mail wraps a long link into lines, and may quote each.
  const words = text.split(/[\s>]+/);
  const found = LINK.exec(words.join(''));
  if (!found || text.includes('"moves"')) return parseReplay(text, warn);

  const start = found.index + found[0].length - found[1].length;
  const pieces: string[] = [];
  let at = 0;
  for (const word of words) {
    const piece = found[1].slice(Math.max(0, at - start), Math.max(0, (at += word.length) - start));
    if (piece) pieces.push(piece.replace(/%(2D|5F)/gi, decodeURIComponent));
    if (pieces.length > 1 && piece.length < SHORTEST_LINE) break;
  }
  // The last piece is either the end of the link or the word after it.
  return decodeReplay(pieces.join('')).catch((error: unknown) =>
    decodeReplay(pieces.slice(0, -1).join('')).catch(() => Promise.reject(error)),
  );
}

export const decodeReplay = async (encoded: string): Promise<Game> =>
  parseReplay(legacyHookDecode(await inflateReplay(encoded)));

/** A replay's JSON, also with words around it. */
function replayJsonIn(text: string): unknown {
  const start = text.search(/\{[\s\u200b]*["“]/);
  if (start < 0) throw new InputError('This is not a Loaded Gems replay.');
  const data = parseLooseJson(text.slice(start, Math.max(start, text.lastIndexOf('}')) + 1));
  if (data === undefined) throw new InputError(describeBreak(text.slice(start)));
  return data;
}

const WHOLE_MOVE = /"dealt"\s*:\s*\[[^[\]{}]*\]\s*(,[^{}]{0,99}\{[^{}]*\}\s*)?\}/gi;

function describeBreak(json: string): string {
  const balanced = json.split('{').length <= json.split('}').length;
  if (balanced) return 'The replay is damaged: it is not valid JSON.';
  const whole = json.match(WHOLE_MOVE)?.length ?? 0;
  return `The replay is cut short: it breaks off at move ${whole + 1}.`;
}
