import * as v from 'valibot';
import { DEALER_NAMES, dealingOf, hasBias } from '../dealers';
import { withGems, type Shape } from '../engine';
import {
  cellName,
  InputError,
  parseCell,
  makeBoardText,
  oneOf,
  parseBoard,
  parseSwap,
  swapName,
} from '../formats';
import type { Recorded } from '../game';
import { numeric, validate } from './validate';

const schema = v.object({
  swap: v.optional(v.string()),
  bomb: v.optional(v.string()),
  dealer: oneOf(DEALER_NAMES),
  bias: v.optional(v.pipe(numeric, v.minValue(-1), v.maxValue(1))),
  dealt: v.array(v.pipe(v.string(), v.digits('a string of digits'))),
  reshuffle: v.optional(v.object({ board: v.string(), from: v.array(numeric) })),
});

/** One move, as it stands in a replay or a save. */
export type MoveData = v.InferInput<typeof schema>;

/** A game is saved after every move, and this spares writing out its old moves again. */
const written = new WeakMap<Recorded, MoveData>();

export function makeMoveData(shape: Shape, recorded: Recorded): MoveData {
  const { action, dealing, dealt, reshuffle } = recorded;
  const data = written.get(recorded) ?? {
    ...(action.kind === 'swap'
      ? { swap: swapName(shape, action.pair) }
      : { bomb: cellName(shape, action.cell) }),
    dealer: dealing.dealer,
    bias: hasBias(dealing.dealer) ? dealing.bias : undefined,
    dealt: dealt.map((gems) => gems.join('')),
    reshuffle: reshuffle && {
      board: makeBoardText(withGems(shape, reshuffle.board.gems)),
      from: [...reshuffle.sources],
    },
  };
  written.set(recorded, data);
  return data;
}

export function parseMoveData(shape: Shape, data: unknown): Recorded {
  const { swap, bomb, dealer, bias, dealt, reshuffle } = validate(schema, data);
  if (!swap === !bomb) throw new InputError('it needs either a swap or a bomb.');
  return {
    action: swap
      ? { kind: 'swap', pair: parseSwap(shape, swap) }
      : { kind: 'bomb', cell: parseCell(shape, bomb ?? '') },
    dealing: dealingOf(dealer, bias),
    dealt: dealt.map((digits) => [...digits].map(Number)),
    reshuffle: reshuffle && { board: parseBoard(reshuffle.board), sources: reshuffle.from },
  };
}
