import { useState, type ReactNode } from 'react';
import { Board } from '../../../components/board/Board';
import { NumberGrid } from '../../../components/explain/NumberGrid';
import { StateDiagram, type MachineState } from '../../../components/explain/StateDiagram';
import { StepperLayout } from '../../../components/explain/StepperLayout';
import { Transport } from '../../../components/timeline/Transport';
import { Button } from '../../../components/ui/Button';
import type { Cell, Swap } from '../../../core/engine';
import type { Focus } from '../../../core/explain/moments';
import type { BoardInput } from '../../../core/playback';
import { CodePanel } from './CodePanel';
import { narrate, type Narration } from './narrate';
import { runningAt } from './sources';
import { StepDetails } from './StepDetails';
import type { Stepper } from './useStepper';
import { useSwapInput } from './useSwapInput';

interface Props {
  readonly stepper: Stepper;
  readonly above: ReactNode;
  /** Given while the board that is shown can be played on. */
  readonly onSwap?: (pair: Swap) => void;
  /** Replaces swapping altogether. */
  readonly input?: BoardInput;
  readonly hint?: Swap;
  /** Said while there is nothing to step through. */
  readonly invitation?: Narration;
  readonly children?: ReactNode;
}

const INVITATION = {
  title: 'Your move',
  text: 'Swap two neighbors, then step through what follows.',
};

const STATES: Record<Focus['kind'], MachineState> = {
  start: 'wait',
  swap: 'wait',
  refuse: 'wait',
  probe: 'wait',
  reshuffle: 'wait',
  line: 'remove',
  scan: 'remove',
  match: 'remove',
  combine: 'remove',
  fire: 'remove',
  clear: 'remove',
  forge: 'remove',
  stuck: 'wait',
  drop: 'drop',
  fill: 'fill',
  gem: 'fill',
};

export function StepperView(props: Props): ReactNode {
  const { stepper, above, onSwap, hint, invitation = INVITATION, children } = props;
  const { sequence, moment, timeline } = stepper;
  const { frame } = timeline;
  const { focus, marks } = moment;
  const [lit, setLit] = useState<Cell | null>(null);
  const [selected, swapInput] = useSwapInput(focus.board, (pair) => onSwap?.(pair));
  const pointing = { marks, lit, onPoint: setLit };
  const { title, text } = timeline.last === 0 ? invitation : narrate(moment, sequence.dealing);
  const counts =
    focus.kind === 'line' ? new Map(marks.map((cell, i) => [cell, focus.counts[i]])) : undefined;

  return (
    <StepperLayout
      above={above}
      gems={
        <Board
          {...{ frame, hint, ...pointing }}
          busy={timeline.busy}
          selected={onSwap ? selected : null}
          input={props.input ?? (onSwap && swapInput)}
        />
      }
      numbers={<NumberGrid board={focus.board} counts={counts} {...pointing} />}
      diagram={<StateDiagram state={STATES[focus.kind]} />}
      title={title}
      sentence={text}
      controls={
        <Transport
          unit="step"
          position={`${timeline.cursor} of ${timeline.last}: ${title}`}
          {...timeline}
        >
          <Button
            aria-pressed={stepper.fine}
            title="Line by line, and gem by gem"
            onClick={stepper.toggleFine}
          >
            Finer
          </Button>
          <Button aria-label={`Speed: ${stepper.speed}×`} onClick={stepper.cycleSpeed}>
            {stepper.speed}×
          </Button>
        </Transport>
      }
      code={<CodePanel running={runningAt(focus, sequence.dealing)} />}
      details={
        <>
          {children}
          <StepDetails stepper={stepper} />
        </>
      }
    />
  );
}
