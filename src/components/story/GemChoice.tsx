import type { ReactNode } from 'react';
import { COLOR_NAMES, type Gem } from '../../core/engine';
import { GemIcon } from '../gems/GemIcon';
import styles from './GemChoice.module.css';

interface Props {
  /** For each color, whether it would make a match in the next hole. */
  readonly matches: readonly boolean[];
  /** The buttons keep the focus while they wait. */
  readonly waiting?: boolean;
  readonly onPick: (gem: Gem) => void;
}

/** The colors that a dealer can put in a hole, as the dealer sees them. */
export function GemChoice({ matches, waiting, onPick }: Props): ReactNode {
  return (
    <div className={styles.choice} role="group" aria-label="The gem to deal">
      {matches.map((match, gem) => (
        <button
          key={gem}
          type="button"
          aria-label={`${COLOR_NAMES[gem]}${match ? ', would match' : ''}`}
          aria-disabled={waiting}
          onClick={() => waiting || onPick(gem)}
        >
          <GemIcon gem={gem} decorative />
          {match && <small>match</small>}
        </button>
      ))}
    </div>
  );
}
