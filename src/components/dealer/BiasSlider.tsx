import type { ReactNode } from 'react';
import { signed } from '../../core/words';
import styles from './BiasSlider.module.css';

interface Props {
  readonly bias: number;
  /** Set while a rigged dealer ignores it, so that it does not seem to say "fair". */
  readonly unused?: boolean;
  /** Who deals, under the middle. */
  readonly dealer?: string;
  readonly onChange: (bias: number) => void;
}

const sideOf = (bias: number): string => (bias < 0 ? 'against you' : bias > 0 ? 'for you' : 'fair');

export function BiasSlider({ bias, unused, dealer, onChange }: Props): ReactNode {
  return (
    <div className={styles.slider}>
      <input
        type="range"
        min={-1}
        max={1}
        step={0.05}
        value={bias}
        aria-label="Bias"
        aria-valuetext={unused ? 'not in use' : `${signed(bias)}, ${sideOf(bias)}`}
        data-unused={unused || undefined}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <div className={styles.ends} aria-hidden>
        <span>against you</span>
        {dealer ? (
          <b>
            <span>Dealer: </span>
            {dealer}
          </b>
        ) : (
          <span>fair</span>
        )}
        <span>for you</span>
      </div>
    </div>
  );
}
