import { FAIR } from '../dealers';
import { boardAfter, cascadeSteps, holesOf, pick, randomStream, range } from '../engine';
import { reshuffleIfDead, standsInRun, stepsOf, withGems } from '../engine';
import type { Board, Gem, Random, Step } from '../engine';
import { advise, contextOf, newGame, stepsFor, type Position, type Rules } from '../game';
import type { GemPicker } from './neverMatch';

// A bot's game that stops at every hole, for the reader to deal.

const RULES: Rules = { cols: 6, rows: 6, colors: 5, scoring: 'cascade' };

export const BOT_GOAL = { points: 20, moves: 4 };

export const TRIAL_GAMES = 100;

export interface HandGame extends Position {
  readonly score: number;
  /** The clear that made the board's holes. */
  readonly link: number;
}

/** A game, with the steps that led to it. */
export interface Dealt {
  readonly game: HandGame;
  readonly steps: readonly Step[];
}

export const newHandGame = (seed = 'hand-15'): HandGame => ({
  ...newGame({ seed, rules: RULES }).position,
  score: 0,
  link: 0,
});

export const botHasWon = ({ score }: HandGame): boolean => score >= BOT_GOAL.points;

/** The hole to fill next. A game that has ended has none, even if the bot's win left some. */
export const nextHole = (game: HandGame): number | undefined =>
  botHasWon(game) ? undefined : holesOf(game.board).at(0);

const withGem = (board: Board, gem: Gem): Board =>
  withGems(board, board.gems.with(holesOf(board)[0], gem));

export const wouldMatch = ({ board }: HandGame, gem: Gem): boolean =>
  standsInRun(withGem(board, gem), holesOf(board)[0]);

/** From a full board, up to the next holes or the end. */
export function playOn(game: HandGame): Dealt {
  const { seed, board, scoring, movesMade, link } = game;
  // Its gems are never used: the steps are cut at the first fill.
  const context = contextOf(board, scoring, FAIR, randomStream(seed, 'dealer', movesMade));
  const cascade = cascadeSteps(board, context, link + 1);
  if (stepsOf(cascade, 'clear').length > 0) return untilHoles(game, cascade);
  if (movesMade === BOT_GOAL.moves) return { game, steps: [] };

  const mixed = reshuffleIfDead(board, context);
  const position = { ...game, board: mixed.at(0)?.board ?? board };
  const move = stepsFor(position, { kind: 'swap', pair: advise(position, 'greedy').pair }, context);
  return untilHoles({ ...game, movesMade: movesMade + 1 }, [...mixed, ...move]);
}

function untilHoles(game: HandGame, whole: readonly Step[]): Dealt {
  const cut = whole.findIndex(({ kind }) => kind === 'fill');
  const board = boardAfter(whole.slice(0, cut));
  const steps = [...whole.slice(0, cut), filling(board, [])];
  const [{ points, link }] = stepsOf(steps, 'clear');
  return { game: { ...game, board, link, score: game.score + points }, steps };
}

const filling = (board: Board, cells: readonly number[]): Step => ({
  kind: 'fill',
  board,
  spawns: cells.map((cell) => ({ cell, gem: board.gems[cell] })),
  reasons: { kind: 'recorded' },
});

/** Puts a gem in the next hole. After the last hole, the game plays on. */
export function dealByHand(game: HandGame, gem: Gem): Dealt {
  const [hole, ...others] = holesOf(game.board);
  const filled = { ...game, board: withGem(game.board, gem) };
  const then = others.length > 0 ? { game: filled, steps: [] } : playOn(filled);
  return { ...then, steps: [filling(filled.board, [hole]), ...then.steps] };
}

export const pickedBy = (picker: GemPicker, game: HandGame, random: Random): Gem =>
  picker(
    range(game.board.colors),
    (gem) => wouldMatch(game, gem),
    (gems) => pick(gems, random),
  );

export const anyColor: GemPicker = (colors, _wouldMatch, anyOf) => anyOf(colors);

/** Of `TRIAL_GAMES` games from the reader's start, how many the bot wins against a picker. */
export function botWinsAgainst(picker: GemPicker, start = newHandGame()): number {
  const opening = playOn(start).game;
  return range(TRIAL_GAMES).filter((number) => {
    const random = randomStream('trial', 'dealer', number);
    let game = opening;
    while (nextHole(game) !== undefined)
      game = dealByHand(game, pickedBy(picker, game, random)).game;
    return botHasWon(game);
  }).length;
}
