import type { ReactNode } from 'react';
import { DEALER_NAMES, DEALERS, dealingOf, hasBias, type Dealing } from '../../core/dealers';
import { Select } from '../ui/Field';
import { BiasSlider } from './BiasSlider';

interface Props {
  readonly label: string;
  readonly dealing: Dealing;
  readonly onChange: (dealing: Dealing) => void;
}

const OPTIONS = DEALER_NAMES.map((value) => ({ value, label: DEALERS[value].title }));

/** A dealer and its bias, where there is no room for the whole list. */
export function DealingSelect({ label, dealing: { dealer, bias }, onChange }: Props): ReactNode {
  return (
    <>
      <Select
        label={label}
        options={OPTIONS}
        value={dealer}
        onChange={(chosen) => onChange(dealingOf(chosen, bias || 1))}
      />
      {hasBias(dealer) && (
        <BiasSlider bias={bias} onChange={(chosen) => onChange(dealingOf(dealer, chosen))} />
      )}
    </>
  );
}
