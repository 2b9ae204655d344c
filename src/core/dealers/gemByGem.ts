import type {
  Board,
  Deal,
  Gem,
  Hand,
  HoleView,
  Random,
  Reasons,
} from '../engine';
import {
  copyOf,
  gainOf,
  holeColumns,
  pack,
  stack,
  swapsByColor,
} from '../search';
import type { Packed } from '../search';
import type { Odds, Terms } from './definition';

/** The next hole of column x. Counting swaps is the costly part, so it waits until it is asked. */
export class Hole implements HoleView {
  readonly gain: number[] = [];
  readonly #board: Packed;
  #moves?: number[];

  constructor(
    board: Packed,
    private readonly x: number,
  ) {
    // A copy, because the dealer goes on to fill this hole.
    this.#board = copyOf(board);
    for (let gem = 0; gem < board.colors; gem++)
      this.gain.push(gainOf(board, x, gem));
  }

  get moves(): number[] {
    return (this.#moves ??= swapsByColor(this.#board, this.x));
  }
}

type Handover = Extract<Reasons, { kind: 'gem-by-gem' }>['insteadOfSearch'];

/** Draws each gem by its odds, with the gems dealt before it in place. */
export function dealGemByGem(
  board: Board,
  odds: Odds,
  terms: Terms,
  insteadOfSearch?: Handover,
): Deal {
  const packed = pack(board);
  const hands: Hand[] = [];
  const gems = holeColumns(packed).map((x) => {
    const hole = new Hole(packed, x);
    const chances = odds(hole, terms.bias);
    if (!terms.terse)
      hands.push({ gain: hole.gain, moves: hole.moves, odds: chances });
    const gem = draw(chances, terms.random);
    stack(packed, x, gem);
    return gem;
  });
  return { gems, reasons: { kind: 'gem-by-gem', hands, insteadOfSearch } };
}

function draw(odds: readonly number[], random: Random): Gem {
  let roll = random();
  for (let gem = 0; gem < odds.length; gem++) {
    roll -= odds[gem];
    if (roll < 0) return gem;
  }
  // Rounding can leave the odds a hair short of 1.
  return odds.findLastIndex((chance) => chance > 0);
}
