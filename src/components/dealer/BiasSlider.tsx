import type { ReactNode } from 'react';
import { isRigged, takesBias, withBias, type Dealing } from '../../core/dealers';
import { describeBias, describeDealing, leaningOf, signed } from '../../core/words';
import styles from './BiasSlider.module.css';

interface Props {
  readonly bias: number;
  /** Who deals, under the middle. */
  readonly dealer?: string;
  readonly onChange: (bias: number) => void;
}

export function BiasSlider({ bias, dealer, onChange }: Props): ReactNode {
  return (
    <div className={styles.slider}>
      <input
        type="range"
        min={-1}
        max={1}
        step={0.05}
        value={bias}
        aria-label="Bias"
        aria-valuetext={`${signed(bias)}, ${describeBias(bias)}`}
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

/** The slider for any dealer. One that has no bias stands at its own end, and a drag takes over from it. */
export function DealingSlider(props: {
  readonly dealing: Dealing;
  readonly onChange: (dealing: Dealing) => void;
}): ReactNode {
  const { dealing, onChange } = props;
  const end = leaningOf(dealing) === 'for' ? 1 : -1;
  return (
    <BiasSlider
      bias={isRigged(dealing) && !takesBias(dealing) ? end : dealing.bias}
      dealer={describeDealing(dealing)}
      onChange={(bias) => onChange(withBias(dealing, bias))}
    />
  );
}
