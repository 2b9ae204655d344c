import type { ReactNode } from 'react';
import { ErrorScreen } from '../../src/components/shell/ErrorScreen';
import { areNeighbors, type Size, type Swap } from '../../src/core/engine';
import { InputError, parseSwap, quoted } from '../../src/core/formats';

/** Stands in for a story while the text in one of its controls cannot be read. */
export function Unfinished({ reason }: { readonly reason: InputError }): ReactNode {
  return (
    <ErrorScreen title="Not yet" text={reason.message}>
      Keep typing, or reset the controls.
    </ErrorScreen>
  );
}

export function readSwap(size: Size, text: string): Swap {
  const pair = /\w\s*-\s*\w/.test(text) && parseSwap(size, text);
  if (pair && areNeighbors(size, pair)) return pair;
  throw new InputError(`A swap names two neighbors, as in c1-c2, not ${quoted(text)}.`);
}
