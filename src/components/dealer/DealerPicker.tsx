import type { ReactNode } from 'react';
import { DEALER_NAMES, DEALERS, SIDES, type DealerName } from '../../core/dealers';
import { RadioList } from '../ui/RadioList';

interface Props {
  /** None, while a dealer of one's own is chosen. */
  readonly dealer?: DealerName;
  readonly onChange: (dealer: DealerName) => void;
  /** What to expect of the chosen one. */
  readonly forecast?: string;
}

const HEADINGS: Record<(typeof SIDES)[number], string> = {
  neutral: 'No tricks',
  against: 'Always against you',
  for: 'Always for you',
  bias: 'Either way, as the slider says',
};

export function DealerPicker({ dealer, onChange, forecast }: Props): ReactNode {
  const groups = SIDES.map((side) => ({
    heading: HEADINGS[side],
    options: DEALER_NAMES.filter((name) => DEALERS[name].side === side).map((value) => ({
      value,
      ...DEALERS[value],
    })),
  }));
  return (
    <RadioList
      label="Dealer"
      groups={groups}
      value={dealer}
      onChange={onChange}
      detail={forecast}
    />
  );
}
