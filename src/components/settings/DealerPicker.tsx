import { useId, type ReactNode } from 'react';
import { DEALER_NAMES, DEALERS, SIDES, type DealerName } from '../../core/dealers';
import styles from './DealerPicker.module.css';

interface Props {
  readonly dealer: DealerName;
  readonly onChange: (dealer: DealerName) => void;
}

const HEADINGS: Record<(typeof SIDES)[number], string> = {
  neutral: 'On no side',
  against: 'Against you',
  for: 'For you',
  bias: 'Follow the slider',
};

export function DealerPicker({ dealer, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div className={styles.picker} role="radiogroup" aria-label="Dealer">
      {SIDES.map((side) => (
        <div key={side}>
          <p className={styles.heading}>{HEADINGS[side]}</p>
          {DEALER_NAMES.filter((name) => DEALERS[name].side === side).map((name) => (
            <label key={name} className={styles.dealer}>
              <input
                type="radio"
                name={id}
                checked={name === dealer}
                aria-label={DEALERS[name].title}
                aria-describedby={id + name}
                onChange={() => onChange(name)}
              />
              <span>
                <b>{DEALERS[name].title}</b> <span id={id + name}>{DEALERS[name].blurb}</span>
              </span>
            </label>
          ))}
        </div>
      ))}
    </div>
  );
}
