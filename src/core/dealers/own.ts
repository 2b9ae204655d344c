import { holesOf, range } from '../engine';
import type { Board, Dealer, HoleView } from '../engine';
import { chances, type DealerInput } from './definition';
import { DealerFailed } from './ownCode';
import { dealGemByGem, type NextOdds } from './gemByGem';

/** What a dealer of one's own sees in one hole. */
export interface OwnHole extends HoleView {
  /** Rows of color numbers, with −1 where there is none. */
  readonly board: readonly (readonly number[])[];
  /** `board[row][col]` is the hole. */
  readonly col: number;
  readonly row: number;
}

/** One weight per color, which the game turns into chances. */
export type OwnOdds = (hole: OwnHole, bias: number) => readonly number[];

type UncheckedOdds = (...asked: Parameters<OwnOdds>) => unknown;

/** Deals by someone's own function. */
export const ownDealer =
  (odds: UncheckedOdds, terms: DealerInput): Dealer =>
  (dropped) =>
    dealGemByGem(dropped, checkedOdds(odds, dropped), terms);

/** Shows the function each hole of a board, and takes no answer on trust. */
export function checkedOdds(odds: UncheckedOdds, dropped: Board): NextOdds {
  const { cols, rows, colors } = dropped;
  const holes = holesOf(dropped);
  return ({ gain, moves }, bias, dealt) => {
    const gems = dropped.gems.map((gem) => Math.max(-1, gem));
    dealt.forEach((gem, i) => (gems[holes[i]] = gem));
    const cell = holes[dealt.length];
    // All copies, so that the function can spoil nothing.
    const hole = {
      gain: [...gain],
      moves: [...moves],
      board: range(rows).map((row) =>
        gems.slice(row * cols, (row + 1) * cols),
      ),
      col: cell % cols,
      row: Math.floor(cell / cols),
    };
    return chancesFrom(odds(hole, bias), colors);
  };
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === undefined) return 'nothing';
  if (value === null || typeof value === 'number') return String(value);
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

function chancesFrom(answer: unknown, colors: number): number[] {
  if (!Array.isArray(answer) || answer.length !== colors) {
    throw new DealerFailed(
      `It must return a list of ${colors} weights, one per color, and returned ${describe(answer)}.`,
    );
  }
  const bad = answer.findIndex(
    (each) => !Number.isFinite(each) || each < 0,
  );
  if (bad >= 0) {
    throw new DealerFailed(
      `A weight must be a finite number, 0 or more, and color ${bad} got ${describe(answer[bad])}.`,
    );
  }
  const most = Math.max(...answer);
  if (most === 0)
    throw new DealerFailed('Every weight is 0, so no color can be drawn.');
  // Scaled first, or the sum of huge weights would overflow.
  return chances(answer.map((weight) => weight / most));
}
