import type { Estimate } from '../statistics';

interface Measure {
  readonly title: string;
  /** Its heading in a terminal, where scripts may rely on one that the title has left behind. */
  readonly column?: string;
  /** A share is shown as a percentage. */
  readonly share?: boolean;
  /** Each game gives 0 or 1. */
  readonly yesOrNo?: boolean;
  /** Every move counts the same, so a long game counts for more than a short one. */
  readonly perMove?: boolean;
  readonly digits: number;
}

/** How each measured figure is named and rounded, in a terminal and in the lab alike. */
export const MEASURES: Readonly<Record<string, Measure>> = {
  winRate: { title: 'Win rate', share: true, yesOrNo: true, digits: 1 },
  nearMissRate: { title: 'Near misses', share: true, yesOrNo: true, digits: 1 },
  offers: { title: 'Offers shown', digits: 1 },
  spent: { title: 'Play dollars spent', digits: 2 },
  levelsWon: { title: 'Levels won', digits: 1 },
  score: { title: 'Score', digits: 0 },
  linksPerMove: { title: 'Clears per move', column: 'links per move', perMove: true, digits: 2 },
  gemsPerMove: { title: 'Gems per move', perMove: true, digits: 2 },
  comboRate: { title: 'Combo rate', perMove: true, share: true, digits: 1 },
  legalMoves: { title: 'Legal swaps', perMove: true, digits: 1 },
  reshuffleRate: { title: 'Dead boards', perMove: true, share: true, digits: 1 },
};

/** The measures among these names that a table has room for. */
export function mainMeasures(names: readonly string[]): string[] {
  const measures = names.filter((name) => name in MEASURES);
  if (!measures.includes('winRate')) return measures;
  return [...measures.slice(0, measures.indexOf('score')), 'comboRate'];
}

const MOST_DIGITS = 6;

/** The usual digits, or as many more as keep `small` from showing as zero. */
function digitsFor(measure: string, small: number): number {
  const { share, digits } = MEASURES[measure];
  const needed = Math.ceil(-Math.log10(2 * small * (share ? 100 : 1)));
  return small > 0 ? Math.max(digits, Math.min(MOST_DIGITS, needed)) : digits;
}

export function describeValue(
  measure: string,
  value: number,
  digits = digitsFor(measure, value),
): string {
  if (Number.isNaN(value)) return '–';
  return MEASURES[measure].share ? `${(100 * value).toFixed(digits)}%` : value.toFixed(digits);
}

/** With its interval, where the games differed enough to give one. */
export function describeEstimate(measure: string, { mean, low, high }: Estimate): string {
  if (!(high - low > 1e-12)) return describeValue(measure, mean);
  const digits = Math.max(digitsFor(measure, (high - low) / 2), digitsFor(measure, mean));
  const text = describeValue(measure, mean, digits);
  const bare = (value: number): string => describeValue(measure, value, digits).replace('%', '');
  const lopsided = Math.abs(high - mean - (mean - low)) > 1e-9 * (1 + Math.abs(mean));
  return lopsided ? `${text} (${bare(low)}–${bare(high)})` : `${text} ±${bare(high - mean)}`;
}

/** What the figures of a table or a chart are. */
export const describeMeans = (games: number, unit: 'game' | 'player'): string =>
  games === 1 ? `The figures of a single ${unit}.` : `Means, with 95% intervals over ${unit}s.`;
