import type {
  Board,
  Deal,
  Gem,
  Gems,
  Hand,
  HoleView,
  Random,
  Reasons,
} from '../engine';
import { rulesetOf } from '../rulesets';
import type { PackedHole, SearchBoard } from '../search';
import type { DealerInput } from './definition';

/** The next hole to fill. Counting swaps is the costly part, so it waits until it is asked. */
export class Hole implements HoleView {
  readonly gain: number[] = [];
  readonly #board: SearchBoard;
  #moves?: number[];

  constructor(
    board: SearchBoard,
    private readonly hole: PackedHole,
  ) {
    // A copy, because the dealer goes on to fill this hole.
    this.#board = board.copy();
    for (let gem = 0; gem < board.colors; gem++)
      this.gain.push(board.gain(hole, gem));
  }

  get moves(): number[] {
    return (this.#moves ??= this.#board.moves(this.hole));
  }
}

type Handover = Extract<Reasons, { kind: 'gem-by-gem' }>['insteadOfSearch'];

/** Each color's chance in a hole, after the gems `dealt` before it. */
export type NextOdds = (
  hole: HoleView,
  bias: number,
  dealt: Gems,
) => number[];

/** Draws each gem by its odds, with the gems dealt before it in place. */
export function dealGemByGem(
  board: Board,
  odds: NextOdds,
  terms: DealerInput,
  insteadOfSearch?: Handover,
): Deal {
  const packed = rulesetOf(board).searchBoard(board);
  const hands: Hand[] = [];
  const gems: Gem[] = [];
  for (const place of packed.holes()) {
    const hole = new Hole(packed, place);
    const chances = odds(hole, terms.bias, gems);
    if (!terms.terse)
      hands.push({ gain: hole.gain, moves: hole.moves, odds: chances });
    const gem = drawGem(chances, terms.random);
    packed.put(place, gem);
    gems.push(gem);
  }
  return { gems, reasons: { kind: 'gem-by-gem', hands, insteadOfSearch } };
}

export function drawGem(odds: readonly number[], random: Random): Gem {
  let roll = random();
  for (let gem = 0; gem < odds.length; gem++) {
    roll -= odds[gem];
    if (roll < 0) return gem;
  }
  // Rounding can leave the odds a hair short of 1.
  return odds.findLastIndex((chance) => chance > 0);
}
