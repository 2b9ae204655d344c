import { FAIR } from '../core/dealers';
import { InputError } from '../core/formats';
import { advance, BadRecord, gameFrom, replayMove, withRuleset } from '../core/game';
import type { Game as AppGame, Tally } from '../core/game';
import { achieved, progressOf, type Goal } from '../core/levels/goal';
import { starsFor, type Level as AppLevel } from '../core/levels/level';
import { checkGame, levelJudge } from './games.js';
import { refuse, whole } from './options.js';
import type { Game, Level, PastMove, Progress } from './types.js';

/** By the last move that was replayed, so that asking after every move replays each only once. */
const replayed = new WeakMap<PastMove, AppGame>();

function replayOne(before: AppGame, made: PastMove, index: number): AppGame {
  try {
    const { swap, dealt, reshuffle } = made;
    const action = { kind: 'swap', pair: swap } as const;
    return advance(
      before,
      replayMove(before.position, { action, dealing: FAIR, dealt, reshuffle }),
    );
  } catch (error) {
    const cause = error instanceof BadRecord ? error.message : 'it, or game.start, is incomplete';
    throw new InputError(`game.history[${index}] is wrong: ${cause}.`);
  }
}

/** @internal The game as the app keeps it, from playing its history again. */
export function recordOf(game: Game): AppGame {
  checkGame(game);
  const { seed, scoring, start, board, history } = game;
  const known = history.findLastIndex((made) => replayed.has(made));
  const rules = withRuleset({ ...board, scoring }, board.ruleset);
  let record = replayed.get(history[known]) ?? gameFrom({ seed, rules }, start);
  for (let index = known + 1; index < history.length; index++)
    record = replayOne(record, history[index], index);
  if (String(record.position.board?.gems) !== String(board.gems))
    throw new InputError('game.start and game.history do not lead to game.board.');
  if (history.length > 0) replayed.set(history[history.length - 1], record);
  return record;
}

const KINDS = ['points', 'gems', 'jelly', 'crates', 'locks'];

/** @internal */
export function appLevelOf({ name, idea, rules, board, moves, goal }: Level): AppLevel {
  if (!Array.isArray(goal) || goal.length === 0) refuse('level.goal', 'a list of targets', goal);
  const targets: Goal = goal.map(({ kind, gem, count }: Level['goal'][number]) => {
    if (!KINDS.includes(kind)) refuse('A target’s kind', `one of ${KINDS.join(', ')}`, kind);
    whole('A target’s count', count, { min: 1, max: Infinity });
    if (kind === 'gems')
      return { count, gem: whole('A target’s gem', gem ?? NaN, { min: 0, max: rules.colors - 1 }) };
    return kind === 'points' ? { count } : { count, obstacle: kind };
  });
  const moveLimit = whole('level.moves', moves, { min: 1, max: Infinity });
  return { number: 0, name, idea, rules, board, moveLimit, goal: targets };
}

/** How a game of a level stands. */
export function progress(game: Game): Progress {
  const { turns, tally } = recordOf(game);
  if (!game.level) throw new InputError('The game has no level. Give one to newGame.');
  const { goal } = game.level;
  const level = appLevelOf(game.level);
  const tallies: Tally[] = [...turns.map(({ tallyBefore }) => tallyBefore), tally];
  const wonAt = tallies.findIndex(
    (each, moves) => moves <= level.moveLimit && progressOf(level.goal, each) >= 1,
  );
  const used = wonAt >= 0 ? wonAt : Math.min(turns.length, level.moveLimit);
  const movesLeft = level.moveLimit - used;
  return {
    movesLeft,
    targets: goal.map((target, i) => ({ ...target, done: achieved(level.goal[i], tallies[used]) })),
    result: wonAt >= 0 ? 'won' : movesLeft === 0 || game.stuck ? 'lost' : 'playing',
    stars: wonAt >= 0 ? starsFor(level, used) : 0,
  };
}

levelJudge.isOver = (game) => progress(game).result !== 'playing';
