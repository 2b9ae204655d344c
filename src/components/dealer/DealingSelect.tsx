import type { ReactNode } from 'react';
import {
  DEALER_NAMES,
  dealerNameOf,
  DEALERS,
  isBuiltIn,
  takesBias,
  withBias,
  type Dealing,
} from '../../core/dealers';
import { escapeControls, parseDealing } from '../../core/formats';
import { Select } from '../ui/Field';
import { BiasSlider } from './BiasSlider';

interface Props {
  readonly label: string;
  readonly dealing: Dealing;
  /** The names of the reader's own dealers. */
  readonly own?: readonly string[];
  readonly onChange: (dealing: Dealing) => void;
}

const OPTIONS = DEALER_NAMES.map((value) => ({ value, label: DEALERS[value].title }));

/** A dealer and its bias, where there is no room for the whole list. */
export function DealingSelect({ label, dealing, own = [], onChange }: Props): ReactNode {
  const { bias } = dealing;
  const files = new Set(isBuiltIn(dealing) ? own : [...own, dealerNameOf(dealing)]);
  return (
    <>
      <Select
        label={label}
        options={[
          ...OPTIONS,
          ...[...files].map((value) => ({ value, label: escapeControls(value) })),
        ]}
        value={dealerNameOf(dealing)}
        onChange={(dealer) => onChange(parseDealing({ dealer, bias: (bias || 1).toFixed(9) }))}
      />
      {takesBias(dealing) && (
        <BiasSlider bias={bias} onChange={(chosen) => onChange(withBias(dealing, chosen))} />
      )}
    </>
  );
}
