import type { ReactNode } from 'react';
import { isRigged, takesBias, withBias, type Dealing } from '../../core/dealers';
import { describeBias, dealerTitle, leaningOf, signed } from '../../core/words';
import styles from './BiasSlider.module.css';

interface Props {
  readonly bias: number;
  /** Under the middle, which is otherwise labeled as fair. */
  readonly children?: ReactNode;
  readonly onChange: (bias: number) => void;
}

export function BiasSlider({ bias, children, onChange }: Props): ReactNode {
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
      <div className={styles.ends}>
        <span aria-hidden>against you</span>
        {children || <span aria-hidden>fair</span>}
        <span aria-hidden>for you</span>
      </div>
    </div>
  );
}

/** The slider for any dealer. One that has no bias stands at its own end, and a drag takes over from it. */
export function DealingSlider(props: {
  readonly dealing: Dealing;
  readonly onChange: (dealing: Dealing) => void;
  /** For a tap on the dealer's name. */
  readonly onDealer?: () => void;
}): ReactNode {
  const { dealing, onChange, onDealer } = props;
  // The slider's own dealer is known by its side: its name says nothing to one who only drags.
  const goesBySide = dealing.dealer === 'weighted' || !isRigged(dealing);
  const name = `Dealer: ${goesBySide ? describeBias(dealing.bias) : dealerTitle(dealing)}`;
  const end = leaningOf(dealing) === 'for' ? 1 : -1;
  return (
    <BiasSlider
      bias={isRigged(dealing) && !takesBias(dealing) ? end : dealing.bias}
      onChange={(bias) => onChange(withBias(dealing, bias))}
    >
      {onDealer ? (
        <button type="button" onClick={onDealer}>
          {name}
        </button>
      ) : (
        <b>{name}</b>
      )}
    </BiasSlider>
  );
}
