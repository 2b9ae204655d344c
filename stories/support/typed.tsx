import type { ReactNode } from 'react';
import { Setback } from '../../src/components/shell/Setback';
import { areNeighbors, type Size, type Swap } from '../../src/core/engine';
import { InputError, parseSwap, quoted } from '../../src/core/formats';

/** Stands in for a story while the text in one of its controls cannot be read. */
export function Unfinished({ reason }: { readonly reason: InputError }): ReactNode {
  return (
    <Setback title="Not yet" text={reason.message}>
      Keep typing, or reset the controls.
    </Setback>
  );
}

export function readSwap(size: Size, text: string): Swap {
  const pair = /\w\s*-\s*\w/.test(text) && parseSwap(size, text);
  if (pair && areNeighbors(size, pair)) return pair;
  throw new InputError(`A swap names two neighbors, as in c1-c2, not ${quoted(text)}.`);
}
