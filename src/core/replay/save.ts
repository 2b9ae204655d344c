import * as v from 'valibot';
import { COLOR_NAMES } from '../engine';
import { makeBoardText, parseBoardUnder } from '../formats';
import { count, validate } from '../formats/validate';
import { rewind, type Game, type Recorded, type Turn } from '../game';
import { makeGameData, parseGameData, REPLAY_LIMITS, withMoveData } from './gameData';
import { makeMoveData } from './moveData';

/** Browsers give a site from 2.5 million characters of storage. */
const MAX_CHARACTERS = 1_500_000;
const CHARACTERS_PER_MOVE = 70;
const MOVES_KEPT = 200;

const schema = v.object({
  supplied: v.optional(v.string()),
  beat: v.optional(count()),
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

/** About how many characters a move takes in a save. */
const sizeOf = ({ dealt, reshuffle }: Recorded): number =>
  dealt.reduce((sum, gems) => sum + gems.length + 3, CHARACTERS_PER_MOVE) +
  (reshuffle ? 40 + 5 * reshuffle.sources.length : 0);

/** Moves that were made come first, and as many undone ones as there is room for after them. */
function trimmed(game: Game): Game {
  const total = (turns: readonly Turn[]): number =>
    turns.reduce((sum, turn) => sum + sizeOf(turn), 0);
  const fits = game.turns.length <= REPLAY_LIMITS.moves && total(game.turns) <= MAX_CHARACTERS;
  const turns = fits ? game.turns : game.turns.slice(-MOVES_KEPT);
  let size = total(turns);
  const undone = game.undone.filter((turn) => (size += sizeOf(turn)) <= MAX_CHARACTERS);
  return { ...game, turns, undone, start: turns.at(0)?.before.board ?? game.start };
}

/** A replay's record, and what else a game needs to go on. */
export function makeSave(whole: Game): object {
  const game = trimmed(whole);
  const { setup, turns, position, tally, rigged, undone } = game;
  return {
    ...makeGameData(game),
    supplied: setup.board && makeBoardText(setup.board),
    beat: setup.beat,
    rigged,
    undone: undone.map((turn) => makeMoveData(setup.rules, turn)),
    from: { moves: position.movesMade - turns.length, tally: turns.at(0)?.tallyBefore ?? tally },
  };
}

export function parseSave(data: unknown): Game {
  const { supplied, beat, rigged, undone, from } = validate(schema, data);
  const game = parseGameData(data, ({ setup, position, ...rest }) => ({
    ...rest,
    setup: {
      ...setup,
      ...(supplied && {
        board: parseBoardUnder(setup.rules.ruleset, supplied, setup.rules.colors),
      }),
      ...(beat !== undefined && { beat }),
    },
    position: { ...position, movesMade: from.moves },
    tally: from.tally,
    rigged,
  }));
  return rewind(undone.reduce(withMoveData, game), game.turns.length);
}
