import { drawGem, type NextOdds } from '../core/dealers/gemByGem';
import type { DealerInput } from '../core/dealers/definition';
import { boardAfter, isLegal, legalSwaps, playSwap, quietGems, range } from '../core/engine';
import { reshuffle, settle, startingBoard } from '../core/engine';
import type { Gem, RulesetName, Step } from '../core/engine';
import { parseBoard } from '../core/formats';
import type { Ruleset } from '../core/rulesets';
import { gainOf, holeColumns, stack, swapsByColor } from '../core/search/holes';
import { pack } from '../core/search/packed';
import { refuse } from './options.js';
import type { ArcadeDiff, Board } from './types.js';

// The app's rulesets come whole, with bombs and searches. A bundle should hold only what it plays by.

/** @internal */
export interface Rules extends Pick<
  Ruleset,
  'start' | 'isLegal' | 'legalSwaps' | 'playSwap' | 'quietGems' | 'reshuffle'
> {
  readonly parseBoard: (text: string, colors?: number) => Board;
  /** The gems for the holes of a dropped board. */
  readonly deal: (dropped: Board, odds: NextOdds, terms: DealerInput) => readonly Gem[];
  /** Refuses a board from which no game can start. */
  readonly checkLayout?: (board: Board) => void;
  /** Whether a cell holds what it can hold in a game, where that is more than a color. */
  readonly isPiece?: (board: Board, cell: number) => boolean;
  /** By link, from 0. */
  readonly arcadeDiffs?: (steps: readonly Step[]) => (ArcadeDiff | undefined)[];
}

const classic: Rules = {
  parseBoard,
  start: (shape, supplied, context, random) =>
    supplied ? boardAfter(settle(supplied, context)) : startingBoard(shape, random),
  isLegal,
  legalSwaps,
  playSwap,
  quietGems,
  reshuffle,
  deal(dropped, odds, { bias, random }) {
    const packed = pack(dropped);
    const gems: Gem[] = [];
    for (const column of holeColumns(packed)) {
      const gain = range(dropped.colors).map((gem) => gainOf(packed, column, gem));
      const gem = drawGem(odds({ gain, moves: swapsByColor(packed, column) }, bias, gems), random);
      stack(packed, column, gem);
      gems.push(gem);
    }
    return gems;
  },
};

/** @internal `arcade` adds itself when it is imported. */
export const imported: Partial<Record<RulesetName, Rules>> = { classic };

/** @internal */
export const rulesOf = ({ ruleset = 'classic' }: Pick<Board, 'ruleset'>): Rules =>
  (Object.hasOwn(imported, ruleset) && imported[ruleset]) ||
  refuse('ruleset', 'classic, or the imported arcade', ruleset);
