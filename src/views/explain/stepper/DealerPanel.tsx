import type { ReactNode } from 'react';
import { Part } from '../../../components/explain/PanelParts';
import { Note } from '../../../components/ui/Layout';
import { dealerNameOf, DEALERS, isBuiltIn, FOR_GOAL, type Dealing } from '../../../core/dealers';
import { isDealerFile, withoutStamp } from '../../../core/formats';
import { isRefused, type Move } from '../../../core/game';
import { describeDealing } from '../../../core/words';
import { DealerOdds } from './DealerOdds';
import type { Stepper } from './useStepper';
import { MoveAverages } from './MoveAverages';

/** The move, once it has been stepped to its real end. */
export function finishedMove({ shown, sequence: { move } }: Stepper): Move | undefined {
  const isOver = shown.focus === move?.steps.at(-1);
  return isOver && move && !isRefused(move) ? move : undefined;
}

function blurbOf(dealing: Dealing): string {
  const name = withoutStamp(dealerNameOf(dealing));
  if (isBuiltIn(dealing) ? dealing.wants : name === FOR_GOAL)
    return 'It changes the odds of each gem by how much it would help with the level’s goal.';
  if (isBuiltIn(dealing)) return DEALERS[dealing.dealer].blurb;
  return isDealerFile(name)
    ? 'Someone’s own code sets its odds.'
    : 'The record keeps only its name.';
}

/** Who deals, then their odds at the latest fill, and at the end what it all came to. */
export function DealerPanel({ stepper }: { readonly stepper: Stepper }): ReactNode {
  const move = finishedMove(stepper);
  if (move) return <MoveAverages move={move} />;
  const { dealing } = stepper.sequence;
  const latest = stepper.past.findLast(({ focus }) => ['fill', 'gem'].includes(focus.kind));
  if (latest?.focus.kind === 'fill') return <DealerOdds key={latest.place} fill={latest.focus} />;
  if (latest?.focus.kind === 'gem')
    return <DealerOdds fill={latest.focus.fill} index={latest.focus.index} />;
  return (
    <Part title={`The dealer: ${describeDealing(dealing)}`}>
      <p>{blurbOf(dealing)}</p>
      <Note>The dealer picks each new gem. Its odds show here at the first fill.</Note>
    </Part>
  );
}
