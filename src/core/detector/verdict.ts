import { range } from '../engine';
import type { Game } from '../game';
import { findingOf, fitsOf, type Finding } from './finding';
import { THRESHOLD } from './logarithms';
import { Witness, type Refill, type Sighting } from './sighting';
import { addUp, sumsOf, type Sums } from './sums';
import { spansOf, trailOf } from './switching';

/** A finding, with the first and the last move that it is about, from 1. */
export interface Stretch extends Finding {
  readonly from: number;
  readonly to: number;
}

export interface Verdict {
  /** Whether the evidence ever reached the threshold. */
  readonly rigged: boolean;
  /** The evidence at its peak, as a base-10 logarithm. It starts from 0. */
  readonly evidence: number;
  /** The same after the last move. */
  readonly final: number;
  /** Above 1 for a very long game, which keeps only its last moves. */
  readonly firstMove: number;
  readonly moves: number;
  readonly gems: number;
  /** Where the dealer leaned, the strongest three at most and in that order. None unless `rigged`. */
  readonly stretches: readonly Stretch[];
  readonly sums: Sums;
}

export interface TracedVerdict extends Verdict {
  /** The evidence after each move. */
  readonly trail: readonly number[];
}

const MOST_STRETCHES = 3;

/** Weighs a game of ours by its boards and gems alone, whoever the record says dealt them. */
export function judgeGame({ start, turns }: Pick<Game, 'start' | 'turns'>): TracedVerdict {
  const witness = new Witness(range(start.colors));
  return judge(turns, (turn) => witness.turn(turn), (turns.at(0)?.before.movesMade ?? 0) + 1);
}

/** Weighs any game, a refill for a move. Without `colors`, a fair dealer has those seen so far. */
export function judgeRefills(refills: readonly Refill[], colors = 0): TracedVerdict {
  const witness = new Witness(range(colors));
  return judge(refills, (refill) => witness.refill(refill), 1);
}

function judge<T>(
  moves: readonly T[],
  watch: (move: T) => Sighting[],
  firstMove: number,
): TracedVerdict {
  let gems = 0;
  const byMove = moves.map((move) => {
    const sightings = watch(move);
    gems += sightings.length;
    return sumsOf(sightings);
  });
  const trail = trailOf(byMove.map(({ logs }) => logs));
  const evidence = trail.reduce((most, each) => Math.max(most, each), 0);
  const rigged = evidence >= THRESHOLD;
  const stretches = rigged ? stretchesOf(byMove, firstMove) : [];
  const [final, sums] = [trail.at(-1) ?? 0, addUp(byMove)];
  return { rigged, evidence, final, firstMove, moves: moves.length, gems, stretches, sums, trail };
}

function stretchesOf(byMove: readonly Sums[], firstMove: number): Stretch[] {
  return spansOf(byMove.map(({ logs }) => logs))
    .map(({ start, end }) => {
      const sums = addUp(byMove.slice(start, end));
      return { start, end, sums, fit: Math.max(...fitsOf(sums)) };
    })
    .sort((a, b) => b.fit - a.fit)
    .slice(0, MOST_STRETCHES)
    .map(({ start, end, sums }) => ({
      from: firstMove + start,
      to: firstMove + end - 1,
      ...findingOf(sums),
    }));
}
