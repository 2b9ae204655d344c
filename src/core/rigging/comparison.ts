import type { Game } from '../game';
import type { Expected } from './expectedPoints';

/** A score beside what its swaps average. */
export interface Split {
  readonly score: number;
  /** Their average with a fair dealer. */
  readonly fair: number;
  /** Left out where the dealer's deals were too few, or too wild, to give an average. */
  readonly parts?: {
    /** Their average with the dealer who dealt them. */
    readonly dealt: number;
    /** `dealt` less `fair`, and `score` less `dealt`. Each is 0 where it is within the error. */
    readonly rigging: number;
    readonly luck: number;
  };
}

/** An average needs so many deals, and a 95% margin of at most this share of it. */
const ENOUGH = { samples: 20, margin: 0.3 };

const total = (expected: readonly Expected[], part: keyof Expected): number =>
  expected.reduce((sum, each) => sum + each[part], 0);

/** Splits the score of one move or of many, in no more digits than the samples bear out. */
export function splitScore(score: number, expected: readonly Expected[]): Split {
  const [fair, dealt] = [total(expected, 'fair'), total(expected, 'dealt')];
  const margin = 2 * Math.sqrt(total(expected, 'variance'));
  const thin = expected.filter(({ samples }) => samples < ENOUGH.samples);
  const isTooThin =
    thin.some(({ samples }) => samples === 0) ||
    (thin.length > 0 && total(thin, 'samples') < ENOUGH.samples);
  if (isTooThin || margin > ENOUGH.margin * dealt) return { score, fair: Math.round(fair) };

  const unit = 10 ** Math.floor(Math.log10(Math.max(1, margin)));
  const rounded = (points: number): number => unit * Math.round(points / unit) + 0;
  const gap = (from: number, to: number): number =>
    Math.abs(to - from) > margin ? rounded(rounded(to) - rounded(from)) : 0;
  const parts = { dealt: rounded(dealt), rigging: gap(fair, dealt), luck: gap(dealt, score) };
  return { score, fair: Math.round(fair), parts };
}

export interface Comparison extends Split {
  /** How many moves it covers: all but those that a very long game's record has let go. */
  readonly moves: number;
  /** Skill makes combos too, so the fair counts are for the very swaps that the player made. */
  readonly combos: number;
  readonly fairCombos: number;
  readonly gems: number;
  readonly fairGems: number;
}

/** `expected` has an entry for each of the game's turns, so that a part never passes for the whole. */
export function comparisonOf({ turns, tally }: Game, expected: readonly Expected[]): Comparison {
  const made = (part: 'score' | 'combos' | 'gems'): number =>
    tally[part] - (turns.at(0)?.tallyBefore ?? tally)[part];
  return {
    ...splitScore(made('score'), expected),
    moves: turns.length,
    combos: made('combos'),
    gems: made('gems'),
    fairCombos: total(expected, 'fairCombos'),
    fairGems: total(expected, 'fairGems'),
  };
}
