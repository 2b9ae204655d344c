import type { Dealer } from '../engine';
import type { DealerInput } from './definition';

/** Gives a dealer for one move. */
export type DealerFactory = (terms: DealerInput) => Dealer;

/** Someone's own dealer gave no usable odds. The message is fit to show. */
export class DealerFailed extends Error {
  override name = 'DealerFailed';
}

/** Says nothing about the code at hand: set an interpreter, and try again. */
export class NoInterpreter extends Error {}

type Interpreter = (code: string, terms: DealerInput) => Dealer;

let interpreter: Interpreter | undefined;

/** Only a thread that can be ended sets one, so code never runs on a page. */
export function setInterpreter(next?: Interpreter): void {
  interpreter = next;
}

/** A dealer that is not one of ours. Nobody else ever deals in its name. */
export function createOwnDealer(
  code: DealerFactory | string | undefined,
  terms: DealerInput,
): Dealer {
  if (typeof code === 'function') return code(terms);
  if (code === undefined) throw new DealerFailed('Its code is not here.');
  if (!interpreter) throw new NoInterpreter();
  return interpreter(code, terms);
}
