import { DEALERS, type BuiltInDealing } from '../dealers';
import { COLOR_NAMES, type Gem } from '../engine';
import type { Game } from '../game';
import { gemsDealtIn } from './dealtGems';
import { indexOfMost, THRESHOLD } from './evidence';
import { addUp, sumsOf, type Sums } from './sums';
import { LEANINGS, NAMED, PRIORS, TRAIT_NAMES, type TraitName } from './suspects';
import { evidenceByMove, spansOf } from './switching';

/** How a log of another game was weighed. */
export interface LogSummary {
  readonly kind: 'refills' | 'moves';
  /** Some of the game may be missing, so how often new gems made a run was not weighed. */
  readonly incomplete: boolean;
  /** How many of its rows or moves could be weighed. */
  readonly used: number;
  /** A color that all but stopped coming where the dealer leaned, as on a level with fewer. */
  readonly missingColor?: Gem;
}

/** A best fit, with the first and the last move that it is about, from 1. */
export interface Stretch extends BestFit {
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
  readonly log?: LogSummary;
}

export interface DetailedVerdict extends Verdict {
  /** The evidence after each move. */
  readonly byMove: readonly number[];
}

const MOST_STRETCHES = 3;

/** What one move adds to a verdict. */
export interface WeighedMove {
  readonly gems: number;
  readonly sums: Sums;
}

/** Weighs a game of ours by its boards and gems alone, whoever the record says dealt them. */
export function judgeGame({ turns }: Pick<Game, 'turns'>): DetailedVerdict {
  const moves = Array.from(gemsDealtIn(turns), (gems) => ({
    gems: gems.length,
    sums: sumsOf(gems),
  }));
  return judge(moves, (turns.at(0)?.before.movesMade ?? 0) + 1);
}

export function judgeLog(moves: readonly WeighedMove[], log: LogSummary): DetailedVerdict {
  const verdict = judge(moves, 1);
  const stretch = verdict.stretches.at(0);
  if (!stretch || stretch.named) return { ...verdict, log };
  const { hits, evenHits } = addUp(moves.slice(stretch.from - 1, stretch.to).map((m) => m.sums));
  const missingColor = COLOR_NAMES.map((name) => TRAIT_NAMES.indexOf(name)).findIndex(
    (trait) => evenHits[trait] >= 3 && hits[trait] < evenHits[trait] / 5,
  );
  return { ...verdict, log: missingColor < 0 ? log : { ...log, missingColor } };
}

/** Where only a part of each move can be weighed, fewer moves than this get no verdict. */
export const FEWEST_USED = 10;

/** Whether some games that were not flagged had too little in them to say even that. */
export function areTooFew(verdicts: readonly Verdict[]): boolean {
  const used = verdicts.reduce((sum, { log, moves }) => sum + (log?.used ?? moves), 0);
  const isPartial = ({ log }: Verdict): boolean => log?.kind === 'moves' || !!log?.incomplete;
  return used < (verdicts.every(isPartial) ? FEWEST_USED : 1);
}

function judge(moves: readonly WeighedMove[], firstMove: number): DetailedVerdict {
  const moveSums = moves.map(({ sums }) => sums);
  const byMove = evidenceByMove(moveSums.map(({ logs }) => logs));
  const evidence = byMove.reduce((most, each) => Math.max(most, each), 0);
  const rigged = evidence >= THRESHOLD;
  const stretches = rigged ? stretchesOf(moveSums, firstMove) : [];
  const gems = moves.reduce((sum, move) => sum + move.gems, 0);
  const [final, sums] = [byMove.at(-1) ?? 0, addUp(moveSums)];
  return { rigged, evidence, final, firstMove, moves: moves.length, gems, stretches, sums, byMove };
}

function stretchesOf(moveSums: readonly Sums[], firstMove: number): Stretch[] {
  return spansOf(moveSums.map(({ logs }) => logs))
    .map(({ start, end }) => {
      const sums = addUp(moveSums.slice(start, end));
      return { start, end, sums, fit: Math.max(...logWeightsOf(sums)) };
    })
    .sort((a, b) => b.fit - a.fit)
    .slice(0, MOST_STRETCHES)
    .map(({ start, end, sums }) => ({
      from: firstMove + start,
      to: firstMove + end - 1,
      ...bestFitOf(sums),
    }));
}

/** How often the dealt gem had more of a trait than its hole's average. */
export interface Leaning {
  readonly trait: TraitName;
  /** The holes in which the colors differed by that trait. */
  readonly holes: number;
  readonly share: number;
  /** The share that an even dealer would be expected to have. */
  readonly even: number;
}

/** What best explains some gems. */
export interface BestFit {
  /** The best fit among our own dealers, however poor. */
  readonly likeliest: BuiltInDealing & { readonly softened: boolean };
  /** Whether that dealer fits better than every leaning. */
  readonly named: boolean;
  readonly leaning: Leaning | null;
  /** Whom the gems served. A leaning on colors or neighbors takes no side. */
  readonly side: 'against' | 'for' | null;
}

/** Each suspect's weight, as a logarithm. */
export const logWeightsOf = ({ logs }: Sums): number[] => logs.map((log, i) => log + PRIORS[i]);

export function bestFitOf(sums: Sums): BestFit {
  const fits = logWeightsOf(sums);
  const { dealing, softened = false } = NAMED[indexOfMost(fits.slice(0, NAMED.length))];
  const named = indexOfMost(fits) < NAMED.length;
  const leaning = leaningOf(sums, fits.slice(NAMED.length));
  const helps = named
    ? DEALERS[dealing.dealer].side === 'for' || dealing.bias > 0
    : leaning && ['runs', 'swaps'].includes(leaning.trait)
      ? leaning.share > leaning.even
      : null;
  const side = helps === null ? null : helps ? 'for' : 'against';
  return { likeliest: { ...dealing, softened }, named, leaning, side };
}

/** The best fit among the leanings whose direction the plain count bears out. */
function leaningOf({ holes, hits, evenHits }: Sums, fits: readonly number[]): Leaning | null {
  const borneOut = LEANINGS.map(({ trait, factor }, i) => {
    const at = TRAIT_NAMES.indexOf(trait);
    return (hits[at] - evenHits[at]) * (factor - 1) > 0 ? fits[i] : -Infinity;
  });
  const best = indexOfMost(borneOut);
  if (borneOut[best] === -Infinity) return null;
  const { trait } = LEANINGS[best];
  const at = TRAIT_NAMES.indexOf(trait);
  return { trait, holes: holes[at], share: hits[at] / holes[at], even: evenHits[at] / holes[at] };
}
