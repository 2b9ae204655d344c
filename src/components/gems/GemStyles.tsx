import type { ReactNode } from 'react';
import { GEM_STYLES } from './looks';

/** The pictures behind the classes of `looks.ts`. React puts one copy in the head. */
export function GemStyles(): ReactNode {
  return (
    <style href="gems" precedence="art">
      {GEM_STYLES}
    </style>
  );
}
