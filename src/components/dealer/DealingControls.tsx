import { useState, type ReactNode } from 'react';
import { DEALERS, dealingOf, hasBias, isRigged } from '../../core/dealers';
import type { DealerName, Dealing } from '../../core/dealers';
import { Note, Stack } from '../ui/Layout';
import { BiasSlider } from './BiasSlider';
import { DealerPicker } from './DealerPicker';

interface Props {
  readonly dealing: Dealing;
  readonly onChange: (dealing: Dealing) => void;
  /** Goes under the slider. */
  readonly children?: ReactNode;
}

/** A bias dealer at 0 is just fair, so picking one starts it here. */
const FIRST_BIAS = 0.5;

export function DealingControls({ dealing, onChange, children }: Props): ReactNode {
  const [replaced, setReplaced] = useState<DealerName | null>(null);

  function slide(bias: number): void {
    const follows = hasBias(dealing.dealer);
    if (!follows) setReplaced(dealing.dealer);
    onChange(dealingOf(follows ? dealing.dealer : 'weighted', bias));
  }

  function pick(dealer: DealerName): void {
    setReplaced(null);
    onChange(dealingOf(dealer, dealing.bias || FIRST_BIAS));
  }

  return (
    <>
      <Stack>
        <BiasSlider
          bias={dealing.bias}
          unused={isRigged(dealing) && !hasBias(dealing.dealer)}
          onChange={slide}
        />
        <div role="status" style={{ display: 'contents' }}>
          {replaced && dealing.dealer === 'weighted' && (
            <Note>{DEALERS[replaced].title} has no bias, so Weighted deals now.</Note>
          )}
        </div>
        {children}
      </Stack>
      <DealerPicker dealer={dealing.dealer} onChange={pick} />
    </>
  );
}
