import { checkedOdds } from '../core/dealers/own';
import { weighted } from '../core/dealers/weighted';
import { areNeighbors, boardAfter, LIMITS, moveContext, randomStream, range } from '../core/engine';
import { SCORINGS, stepsOf } from '../core/engine';
import type { Dealer, MoveContext, Random, Shape, Step } from '../core/engine';
import { DEFAULT_RULES, withRuleset, type Setup } from '../core/game';
import { biasOf, named, refuse, seedOf, warnOfIgnored, whole } from './options.js';
import { rulesOf } from './rules.js';
import type { DealOptions, Diff, Game, GameOptions, Swap } from './types.js';

// The app's own `newGame` and `resolveMove` know every dealer and ruleset, and would bring them along.

const SIZES = ['cols', 'rows', 'colors'] as const;

/** @internal */
export function setupFrom(
  options: Omit<GameOptions, 'level'>,
): Pick<Setup, 'seed' | 'rules' | 'board'> {
  const { seed, board, scoring = DEFAULT_RULES.scoring, ruleset: asked, ...rest } = options;
  const shape = board ?? options;
  const [cols, rows, colors] = SIZES.map((name) => {
    const size = whole(name, shape[name] ?? DEFAULT_RULES[name], LIMITS[name]);
    // One that a board overrules is left over.
    if (rest[name] === size) rest[name] = undefined;
    return size;
  });
  warnOfIgnored(rest);
  const { ruleset = 'classic' } = shape;
  const { checkLayout } = rulesOf(shape);
  if (asked && asked !== ruleset) refuse('ruleset', `the board’s ${ruleset}`, asked);
  if (board) checkLayout?.(board);
  const rules = { cols, rows, colors, scoring: named('scoring', scoring, SCORINGS) };
  return { seed: seedOf(seed), rules: withRuleset(rules, ruleset), board };
}

/** @internal A game may have been stored or sent, so all that the next move rests on is checked. */
export function checkGame(game: Game): void {
  const { version, seed, scoring, score, movesMade, board, history } = Object(game) as Game;
  if (version !== 1) refuse('game.version', '1', version);
  seedOf(seed, 'game.seed');
  named('game.scoring', scoring, SCORINGS);
  whole('game.score', score, { min: 0, max: Infinity });
  whole('game.movesMade', movesMade, { min: 0, max: Infinity });
  if (history?.length !== movesMade) refuse('game.history.length', 'movesMade', history?.length);
  for (const name of SIZES) whole(`game.board.${name}`, board?.[name], LIMITS[name]);
  const cells = board.cols * board.rows;
  if (board.gems?.length !== cells)
    refuse('game.board.gems.length', `${cells}`, board.gems?.length);
  const { isPiece } = rulesOf(board);
  for (const cell of range(cells)) {
    const gem = board.gems[cell];
    if (!(Number.isInteger(gem) && (isPiece?.(board, cell) ?? (gem >= 0 && gem < board.colors))))
      refuse(
        `game.board.gems[${cell}]`,
        isPiece ? 'a piece, with a mark and its jelly' : 'a color',
        gem,
      );
  }
}

function contextFor(
  shape: Shape,
  scoring: Game['scoring'],
  random: Random,
  // Without a bias, `weighted` is fair.
  { dealer: odds = weighted.odds, bias, ...rest }: DealOptions = {},
): MoveContext {
  warnOfIgnored(rest);
  if (typeof odds !== 'function') refuse('dealer', 'a function', odds);
  const rules = rulesOf(shape);
  const terms = { bias: biasOf(bias), scoring, random, terse: true };
  const dealer: Dealer = (dropped) => ({
    gems: rules.deal(dropped, checkedOdds(odds, dropped), terms),
    reasons: { kind: 'recorded' },
  });
  return moveContext(scoring, dealer, random, rules);
}

/** A board at rest, with a legal swap. */
export function newGame({ level, ...options }: GameOptions): Game {
  if (level) {
    if (!Array.isArray(level.goal)) refuse('level', 'what parseLevel gives', level);
    warnOfIgnored({ ...options, seed: undefined });
    options = { ...(level.rules as Partial<GameOptions>), board: level.board, seed: options.seed };
  }
  const { seed, rules, board: supplied } = setupFrom(options);
  const { scoring } = rules;
  const random = randomStream(seed, 'start');
  const board = rulesOf(rules).start(rules, supplied, contextFor(rules, scoring, random), random);
  return {
    version: 1,
    board,
    score: 0,
    movesMade: 0,
    stuck: false,
    seed,
    scoring,
    start: board,
    history: [],
    ...(level && { level }),
  };
}

/** @internal `progress` replaces this when it is imported, so that a bundle without levels stays small. */
export const levelJudge: { isOver: (game: Game) => boolean } = {
  isOver: () => refuse('progress', 'imported to play a level', 'left out'),
};

/**
 * Resolves a swap whole. One that is not legal, or that comes after the end of a level, gives the
 * same game back, and a `refuse` diff.
 */
export function play(game: Game, pair: Swap, options?: DealOptions): { game: Game; diffs: Diff[] } {
  checkGame(game);
  const { board, seed, scoring, movesMade } = game;
  const { isLegal, playSwap, arcadeDiffs } = rulesOf(board);
  const isAllowed =
    pair.every((cell) => cell in board.gems) && areNeighbors(board, pair) && isLegal(board, pair);
  if (!isAllowed || (game.level && levelJudge.isOver(game)))
    return { game, diffs: [{ kind: 'refuse', pair, board }] };

  const random = randomStream(seed, 'dealer', movesMade);
  const steps = playSwap(board, pair, contextFor(board, scoring, random, options));
  const [drops, fills] = [stepsOf(steps, 'drop'), stepsOf(steps, 'fill')];
  const arcade = arcadeDiffs?.(steps);
  const [reshuffle] = stepsOf(steps, 'reshuffle');

  /** A link's clear, drop and fill are one diff. */
  function diffOf(step: Step): Diff | [] {
    const { kind, board } = step;
    if (kind === 'swap') return { kind, pair, board };
    if (kind === 'reshuffle')
      return { kind, sources: step.sources, recolored: step.recolored, board };
    if (kind !== 'clear') return [];
    const { link, points, cells: cleared } = step;
    const [{ falls }, { spawns, board: filled }] = [drops[link - 1], fills[link - 1]];
    return {
      kind: 'link',
      link,
      points,
      cleared,
      fallen: falls,
      spawned: spawns,
      board: filled,
      ...(arcade && { arcade: arcade[link - 1] }),
    };
  }

  const made = {
    swap: [pair[0], pair[1]] as const,
    dealt: fills.map(({ spawns }) => spawns.map(({ gem }) => gem)),
    ...(reshuffle && { reshuffle: { board: reshuffle.board, sources: reshuffle.sources } }),
  };
  return {
    game: {
      ...game,
      board: boardAfter(steps),
      score: stepsOf(steps, 'clear').reduce((sum, { points }) => sum + points, game.score),
      movesMade: movesMade + 1,
      stuck: steps.some(({ kind }) => kind === 'stuck'),
      history: [...game.history, made],
    },
    diffs: steps.flatMap(diffOf),
  };
}
