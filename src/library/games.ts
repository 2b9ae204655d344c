import { fair } from '../core/dealers/fair';
import { drawGems } from '../core/dealers/gemByGem';
import { checkedOdds } from '../core/dealers/own';
import { weighted } from '../core/dealers/weighted';
import { areNeighbors, moveContext, randomStream, stepsOf } from '../core/engine';
import type { Dealer, MoveContext, Random, Step } from '../core/engine';
import { InputError } from '../core/formats';
import { positionAfter, type Move, type Position, type Rules } from '../core/game';
import { biasOf, importedRules, setupFrom } from './options.js';
import type { DealOptions, Diff, Game, GameOptions, Swap } from './types.js';

// The app's own `newGame` and `resolveMove` know every dealer and ruleset, and would bring them along.

/** @internal What stands behind a game that was handed out. */
export interface Played {
  readonly rules: Rules;
  readonly position: Position;
  readonly moves: readonly Move[];
}

/** Only the detector reads these moves again, and it never asks who dealt. */
const UNNAMED: Move['dealing'] = { dealer: 'fair', bias: 0 };

const handedOut = new WeakMap<Game, Played>();

function handOut(played: Played, score: number): Game {
  const { board, movesMade, stuck = false } = played.position;
  const game = { board, score, movesMade, stuck };
  handedOut.set(game, played);
  return game;
}

/** @internal */
export function playedIn(game: Game): Played {
  const played = handedOut.get(game);
  if (!played) throw new InputError('A game must come from newGame or play, and not be a copy.');
  return played;
}

function contextFor(rules: Rules, random: Random, options: DealOptions = {}): MoveContext {
  const { scoring } = rules;
  const terms = { bias: biasOf(options.bias), scoring, random, terse: true };
  const odds = options.dealer ?? (terms.bias ? weighted : fair).odds;
  const ruleset = importedRules(rules);
  const dealer: Dealer = (dropped) =>
    drawGems(ruleset.searchBoard(dropped), checkedOdds(odds, dropped), terms);
  return moveContext(scoring, dealer, random, ruleset);
}

/** A board at rest, with a legal swap. */
export function newGame(options: GameOptions): Game {
  const { seed, rules, board: supplied } = setupFrom(options);
  const random = randomStream(seed, 'start');
  const board = importedRules(rules).start(rules, supplied, contextFor(rules, random), random);
  return handOut(
    { rules, position: { seed, scoring: rules.scoring, board, movesMade: 0 }, moves: [] },
    0,
  );
}

/** Resolves a swap whole. One that is not legal gives the same game back, and a `refuse` diff. */
export function play(game: Game, pair: Swap, options?: DealOptions): { game: Game; diffs: Diff[] } {
  const { rules, position: before, moves } = playedIn(game);
  const { board, seed, movesMade } = before;
  const { isLegal, playSwap } = importedRules(rules);
  if (!(
    pair.every((cell) => cell in board.gems) &&
    areNeighbors(board, pair) &&
    isLegal(board, pair)
  ))
    return { game, diffs: [{ kind: 'refuse', pair, board }] };

  const steps = playSwap(
    board,
    pair,
    contextFor(rules, randomStream(seed, 'dealer', movesMade), options),
  );
  const move: Move = { before, action: { kind: 'swap', pair }, dealing: UNNAMED, steps };
  const score = stepsOf(steps, 'clear').reduce((sum, { points }) => sum + points, game.score);
  return {
    game: handOut({ rules, position: positionAfter(move), moves: [...moves, move] }, score),
    diffs: diffsIn(steps),
  };
}

/** A link's clear, drop and fill are one diff. What only the app's pictures need is left out. */
function diffsIn(steps: readonly Step[]): Diff[] {
  const [drops, fills] = [stepsOf(steps, 'drop'), stepsOf(steps, 'fill')];
  return steps.flatMap((step): Diff | [] => {
    const { kind, board } = step;
    if (kind === 'swap') return { kind, pair: step.pair, board };
    if (kind === 'reshuffle') return { kind, sources: step.sources, board };
    if (kind !== 'clear') return [];
    const { link, points, cells: cleared } = step;
    const [{ falls }, { spawns, board: filled }] = [drops[link - 1], fills[link - 1]];
    return { kind: 'link', link, points, cleared, fallen: falls, spawned: spawns, board: filled };
  });
}
