import * as v from 'valibot';
import {
  DEALER_NAMES,
  dealerNameOf,
  dealingOf,
  FOR_GOAL,
  hasBias,
  isBuiltIn,
  type Dealing,
} from '../dealers';
import type { Shape } from '../engine';
import {
  cellName,
  InputError,
  makeBoardText,
  parseBoardUnder,
  parseCell,
  parseSwap,
  swapName,
} from '../formats';
import { labelOf } from '../formats/dealerCode';
import { numeric, validate } from '../formats/validate';
import type { Recorded } from '../game';

const MAX_LABEL_LENGTH = 64;

const schema = v.object({
  swap: v.optional(v.string()),
  bomb: v.optional(v.string()),
  dealer: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_LABEL_LENGTH)),
  bias: v.optional(v.pipe(numeric, v.minValue(-1), v.maxValue(1))),
  dealt: v.array(v.pipe(v.string(), v.regex(/^\d*$/))),
  reshuffle: v.optional(v.object({ board: v.string(), from: v.array(numeric) })),
});

export const MOVE_KEYS = Object.keys(schema.entries);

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
    ...labelAndBias(dealing),
    dealt: dealt.map((gems) => gems.join('')),
    reshuffle: reshuffle && {
      board: makeBoardText(reshuffle.board),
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
    dealing: dealingLabeled(dealer, bias),
    dealt: dealt.map((digits) => [...digits].map(Number)),
    reshuffle: reshuffle && {
      board: parseBoardUnder(shape.ruleset, reshuffle.board),
      sources: reshuffle.from,
    },
  };
}

function labelAndBias(dealing: Dealing): Pick<MoveData, 'dealer' | 'bias'> {
  const { bias } = dealing;
  if (isBuiltIn(dealing)) {
    // A tilt toward a goal must not pass for the plain dealer's. With no tilt, the two deal alike.
    const dealer = dealing.wants && bias ? FOR_GOAL : dealing.dealer;
    return { dealer, bias: hasBias(dealing.dealer) ? bias : undefined };
  }
  const name = dealerNameOf(dealing);
  const code = dealing.dealer === 'own' && dealing.code;
  return {
    dealer: typeof code === 'string' ? labelOf({ name, code }) : name,
    bias: bias || undefined,
  };
}

/** Playing a move back needs no dealer, so one that is not known here only keeps its label. */
function dealingLabeled(label: string, bias = 0): Dealing {
  const known = DEALER_NAMES.find((name) => name === label.toLowerCase());
  return known ? dealingOf(known, bias) : { dealer: 'recorded', bias, label };
}
