import type { ReactNode } from 'react';
import { FlagGrid } from '../../../components/explain/FlagGrid';
import { Card } from '../../../components/ui/Layout';
import { isRefused } from '../../../core/game';
import { DealAgain } from './DealAgain';
import { DealersHand } from './DealersHand';
import type { Stepper } from './useStepper';
import { Worth } from './Worth';

/** What there is to see behind the current step. */
export function StepDetails({ stepper }: { readonly stepper: Stepper }): ReactNode {
  const { focus, place } = stepper.moment;
  const { move } = stepper.sequence;
  switch (focus.kind) {
    case 'line':
    case 'scan':
      return (
        <Card title="The flags">
          <FlagGrid size={focus.board} flags={focus.flags} />
        </Card>
      );
    case 'fill':
      return <DealersHand key={place} fill={focus} />;
    case 'gem':
      return <DealersHand fill={focus.fill} index={focus.index} />;
    case 'probe':
    case 'reshuffle':
      if (!move || isRefused(move) || stepper.timeline.cursor < stepper.timeline.last) return null;
      return (
        <>
          <Worth move={move} />
          <DealAgain move={move} />
        </>
      );
    default:
      return null;
  }
}
