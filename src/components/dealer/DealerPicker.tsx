import { useId, type ReactNode } from 'react';
import { DEALER_NAMES, DEALERS, SIDES, type DealerName } from '../../core/dealers';
import chips from '../ui/Chips.module.css';
import { RadioList } from '../ui/RadioList';
import styles from './DealerPicker.module.css';

interface Props {
  /** None, while a dealer of one's own is chosen. */
  readonly dealer?: DealerName;
  readonly onChange: (dealer: DealerName) => void;
}

const HEADINGS: Record<(typeof SIDES)[number], string> = {
  neutral: 'No tricks',
  against: 'Against you',
  for: 'For you',
  bias: 'Either way',
};

/** Every dealer at a glance, and a line about the chosen one. */
export function DealerPicker({ dealer, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div
      className={styles.picker}
      role="radiogroup"
      aria-label="Dealer"
      aria-describedby={dealer && id}
    >
      {SIDES.map((side) => (
        <div key={side} className={styles.side} role="group" aria-label={HEADINGS[side]}>
          <span aria-hidden>{HEADINGS[side]}</span>
          <div className={chips.chips}>
            {DEALER_NAMES.filter((name) => DEALERS[name].side === side).map((name) => (
              <label key={name}>
                <input
                  type="radio"
                  name={id}
                  checked={name === dealer}
                  onChange={() => onChange(name)}
                />
                {DEALERS[name].title}
              </label>
            ))}
          </div>
        </div>
      ))}
      {dealer && (
        <p id={id} className={styles.about}>
          {DEALERS[dealer].blurb}
        </p>
      )}
    </div>
  );
}

interface OwnProps {
  readonly dealers: readonly { readonly name: string; readonly trusted: boolean }[];
  readonly chosen?: string;
  readonly onChange: (name: string) => void;
}

export function OwnDealerPicker({ dealers, chosen = '', onChange }: OwnProps): ReactNode {
  const options = dealers.map(({ name, trusted }) => ({
    value: name,
    title: name,
    blurb: trusted ? '' : 'Imported. Read it before it runs.',
  }));
  return (
    <RadioList
      label="Your own"
      groups={[{ heading: 'Your own', options }]}
      value={chosen}
      onChange={onChange}
    />
  );
}
