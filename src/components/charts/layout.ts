import { range } from '../../core/engine';

/** A generous width for a letter of a chart's text. */
const PIXELS_PER_LETTER = 6.8;

/** 1, 3, 10, 30 and so on, which leaves room between the labels on a phone. */
export const logTicks = (least: number, most: number): number[] =>
  range(14)
    .flatMap((power) => [10 ** (power - 3), 3 * 10 ** (power - 3)])
    .filter((tick) => tick >= least && tick <= most);

/** As many of these values as can be labeled along an axis without touching. */
export function spacedTicks(values: readonly number[], pixels: number): number[] {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  const letters = Math.max(...sorted.map((value) => tickName(value).length));
  const gap =
    ((sorted[sorted.length - 1] - sorted[0]) * (letters + 1) * PIXELS_PER_LETTER) / pixels;
  return sorted.reduce<number[]>(
    (kept, value) => (value - (kept.at(-1) ?? -Infinity) >= gap ? [...kept, value] : kept),
    [],
  );
}

const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

export const tickName = (value: number): string => SHORT.format(value).replace('-', '−');

/** A name broken into lines at its spaces. */
export function wrapped(name: string, pixels: number): string[] {
  const letters = Math.max(10, Math.floor(pixels / PIXELS_PER_LETTER));
  return name.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{${letters}}`, 'g')) ?? [];
}
