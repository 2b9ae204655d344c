import type { Estimate } from '../statistics';

interface Measure {
  readonly title: string;
  /** A share is shown as a percentage. */
  readonly share?: boolean;
  /** Each game gives 0 or 1. */
  readonly yesOrNo?: boolean;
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
  linksPerMove: { title: 'Links per move', digits: 2 },
  gemsPerMove: { title: 'Gems per move', digits: 2 },
  comboRate: { title: 'Combo rate', share: true, digits: 1 },
  legalMoves: { title: 'Legal swaps', digits: 1 },
  reshuffleRate: { title: 'Dead boards', share: true, digits: 1 },
};

/** The measures among these names that a table has room for. */
export function mainMeasures(names: readonly string[]): string[] {
  const measures = names.filter((name) => name in MEASURES);
  if (!measures.includes('winRate')) return measures;
  return [...measures.slice(0, measures.indexOf('score')), 'comboRate'];
}

export function describeValue(measure: string, value: number): string {
  const { share, digits } = MEASURES[measure];
  if (Number.isNaN(value)) return '–';
  return share ? `${(100 * value).toFixed(digits)}%` : value.toFixed(digits);
}

export function describeEstimate(measure: string, { mean, low, high }: Estimate): string {
  const text = describeValue(measure, mean);
  if (Number.isNaN(low)) return text;
  const bare = (value: number): string => describeValue(measure, value).replace('%', '');
  const lopsided = Math.abs(high - mean - (mean - low)) > 1e-9 * (1 + Math.abs(mean));
  return lopsided ? `${text} (${bare(low)}–${bare(high)})` : `${text} ±${bare(high - mean)}`;
}
