import { range } from '../engine';
import { note, type Note } from './notes';

/** When a star lands, in seconds. They come no faster than the flash limit allows. */
export const starLandsAt = (index: number): number => 0.45 * (index + 1);

/** A rising note for each star as it lands, and a chord that grows with their number. */
export function fanfareOf(stars: number): Note[] {
  const end = starLandsAt(stars - 1) + 0.22;
  return [
    ...range(stars).flatMap((i) => [
      note(starLandsAt(i), [5, 7, 8][i], 0.5, 0.15),
      note(starLandsAt(i), [5, 7, 8][i] - 10, 0.12, 0.12),
    ]),
    ...[0, 5, 7, 8, 10, 12]
      .slice(0, 3 + stars)
      .map((degree, i) => note(end + 0.05 * i, degree, 1.1, 0.07)),
  ];
}
