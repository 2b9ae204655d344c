import type { ReactNode } from 'react';
import { DEALER_NAMES, DEALERS, SIDES, type DealerName } from '../../core/dealers';
import { RadioList } from '../ui/RadioList';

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

const GROUPS = SIDES.map((side) => ({
  heading: HEADINGS[side],
  options: DEALER_NAMES.filter((name) => DEALERS[name].side === side).map((value) => ({
    value,
    ...DEALERS[value],
  })),
}));

export function DealerPicker({ dealer, onChange }: Props): ReactNode {
  return <RadioList label="Dealer" groups={GROUPS} value={dealer} onChange={onChange} />;
}
