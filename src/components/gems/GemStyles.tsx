import type { ReactNode } from 'react';
import { GEM_STYLES } from './gemArt';

/** The pictures behind the `gem-N` and `shards-N` classes. React puts one copy in the head. */
export function GemStyles(): ReactNode {
  return (
    <style href="gems" precedence="art">
      {GEM_STYLES}
    </style>
  );
}
