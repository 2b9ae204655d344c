import { HOLE, holesOf, withGems, type Board, type Gem, type Gems } from '../engine';
import { openHole, type OpenHole } from './dealtGems';
import { hasSquareAt, viewOfHole } from './logBoard';
import { EXAMPLE_DEALERS } from './sensitivity';
import { addExample, countTraits, noSums, RATIO_COUNT, ratiosIn, type Sums } from './sums';
import { PRIORS } from './suspects';

// A log may hold a refill only because of how it turned out. It is still fair to ask which fill it
// was among all those that turn out alike, and for that every fill must be listed.

/** One more hole is about six times the work. */
export const MOST_HOLES = 3;

interface Placed {
  readonly gem: Gem;
  readonly hole: OpenHole;
}

/** One way to fill a board's holes. */
export interface Fill {
  readonly dealt: readonly Placed[];
  /** How many more gems stand in runs with it. */
  readonly gain: number;
  readonly outcome: 'run' | 'square' | 'quiet';
  /** Its chance under each suspect over its fair chance, in the order of `ratiosIn`. */
  readonly ratios: readonly number[];
}

export function everyFill(board: Board, palette: Gems, previous: Gem = HOLE): Fill[] {
  const holes = holesOf(board);
  const gems = board.gems.slice();
  const filling = withGems(board, gems);
  const fills: Fill[] = [];

  function extend(dealt: readonly Placed[], gain: number, ratios: readonly number[]): void {
    const cell = holes.at(dealt.length);
    if (cell === undefined) {
      const outcome = gain > 0 ? 'run' : hasSquareAt(filling, holes) ? 'square' : 'quiet';
      fills.push({ dealt, gain, outcome, ratios });
      return;
    }
    const view = viewOfHole(filling, cell, palette);
    const hole = openHole(filling, cell, view, palette, dealt.at(-1)?.gem ?? previous);
    ratiosIn(hole, ratios).forEach((own, i) => {
      gems[cell] = palette[i];
      extend([...dealt, { gem: palette[i], hole }], gain + view.gain[i], own);
    });
    gems[cell] = HOLE;
  }

  extend([], 0, Array<number>(RATIO_COUNT).fill(1));
  return fills;
}

/** The fill that a board shows, unless one of its gems is not of the palette. */
export const fillOn = ({ gems }: Board, fills: readonly Fill[]): Fill | undefined =>
  fills.find(({ dealt }) => dealt.every(({ gem, hole }) => gems[hole.cell] === gem));

/** Each suspect's ratios, added up over some fills and divided by `count`. */
export function meanRatios(fills: readonly Fill[], count = fills.length): number[] {
  const totals = Array<number>(RATIO_COUNT).fill(0);
  for (const { ratios } of fills) for (let i = 0; i < totals.length; i++) totals[i] += ratios[i];
  return totals.map((total) => total / count);
}

/** The evidence of a fill, given that it had the outcome that it had. */
export function sumsGivenOutcome(fill: Fill, fills: readonly Fill[]): Sums {
  const sums = noSums();
  let alike = fills.filter(({ outcome }) => outcome === fill.outcome);
  const means = meanRatios(alike);
  const ratioOf = ({ ratios }: Fill, i: number): number => ratios[i] && ratios[i] / means[i];

  PRIORS.forEach((_, i) => (sums.logs[i] = Math.log10(ratioOf(fill, i))));
  EXAMPLE_DEALERS.forEach((_, example) => {
    const chances = alike.map((each) => ratioOf(each, PRIORS.length + example) / alike.length);
    addExample(sums, example, chances);
  });
  fill.dealt.forEach(({ gem, hole }, i) => {
    const byColor = hole.palette.map((color) =>
      alike.filter(({ dealt }) => dealt[i].gem === color),
    );
    const evenOdds = byColor.map(({ length }) => length / alike.length);
    countTraits(sums, { ...hole, gem }, evenOdds);
    alike = byColor[hole.palette.indexOf(gem)];
  });
  return sums;
}
