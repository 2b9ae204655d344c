import * as v from 'valibot';
import { COLOR_NAMES } from '../engine';
import { makeBoardText, parseBoard } from '../formats';
import { rewind, type Game } from '../game';
import { makeGameData, parseGameData, withMoveData } from './gameData';
import { REPLAY_LIMITS } from './limits';
import { makeMoveData } from './moveData';
import { count, validate } from './validate';

/** Browsers give a site from 2.5 million characters of storage. */
const MAX_CHARACTERS = 1_500_000;
const CHARACTERS_PER_MOVE = 70;
const MOVES_KEPT = 200;

const schema = v.object({
  supplied: v.optional(v.string()),
  rigged: v.boolean(),
  undone: v.array(v.unknown()),
  /** Where the record begins. It is past move 0 in a game that has outgrown its save. */
  from: v.object({
    moves: count(),
    tally: v.object({
      score: count(),
      links: count(),
      gems: count(),
      byColor: v.pipe(v.array(count()), v.length(COLOR_NAMES.length)),
      combos: count(),
      longestCascade: count(),
    }),
  }),
});

function trimmed(game: Game): Game {
  const { turns, tally } = game;
  const first = turns.at(0)?.tallyBefore ?? tally;
  const dealt = tally.gems - first.gems + 3 * (tally.links - first.links);
  const size = CHARACTERS_PER_MOVE * turns.length + dealt;
  if (turns.length <= REPLAY_LIMITS.moves && size <= MAX_CHARACTERS) return game;
  const kept = turns.slice(-MOVES_KEPT);
  return { ...game, turns: kept, start: kept[0].before.board };
}

/** A replay's record, and what else a game needs to go on. */
export function makeSave(whole: Game): object {
  const game = trimmed(whole);
  const { setup, turns, position, tally, rigged, undone } = game;
  return {
    ...makeGameData(game),
    supplied: setup.board && makeBoardText(setup.board),
    rigged,
    undone: undone.map((turn) => makeMoveData(setup.rules, turn)),
    from: { moves: position.movesMade - turns.length, tally: turns.at(0)?.tallyBefore ?? tally },
  };
}

export function parseSave(data: unknown): Game {
  const { supplied, rigged, undone, from } = validate(schema, data);
  const game = parseGameData(data, ({ setup, position, ...rest }) => ({
    ...rest,
    setup: supplied ? { ...setup, board: parseBoard(supplied, setup.rules.colors) } : setup,
    position: { ...position, movesMade: from.moves },
    tally: from.tally,
    rigged,
  }));
  return rewind(undone.reduce(withMoveData, game), game.turns.length);
}
