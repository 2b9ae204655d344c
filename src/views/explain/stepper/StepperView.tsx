import { useMemo, useState, type ReactNode } from 'react';
import { createStore, useStore } from 'zustand';
import { Board } from '../../../components/board/Board';
import { NumberGrid, NumberKey } from '../../../components/explain/NumberGrid';
import { PanelButtons } from '../../../components/explain/PanelParts';
import { StateDiagram } from '../../../components/explain/StateDiagram';
import { StepperLayout, type Panel } from '../../../components/explain/StepperLayout';
import { TwinGrids } from '../../../components/explain/TwinGrids';
import { Transport } from '../../../components/timeline/Transport';
import { Button } from '../../../components/ui/Button';
import { HOLE, type Cell, type Size, type Swap } from '../../../core/engine';
import { colorName } from '../../../core/formats';
import { NO_SWAP_INPUT, swapInput, type BoardInput } from '../../../core/playback';
import { signsOn } from '../../../core/words';
import { CodePanel } from '../code/CodePanel';
import { runningAt } from '../code/running';
import { DealerPanel, finishedMove } from './DealerPanel';
import { ARCADE_PARTS, diagramFor, placeInDiagram } from './diagram';
import { narrate, type Narration } from './narrate';
import type { Stepper } from './useStepper';

interface Props {
  readonly stepper: Stepper;
  readonly tabs: ReactNode;
  readonly tools?: ReactNode;
  readonly guide?: ReactNode;
  /** A button in place of the controls. */
  readonly wayOn?: ReactNode;
  /** Only the grids are shown. */
  readonly stepless?: boolean;
  /** Given while the board that is shown can be played on. */
  readonly onSwap?: (pair: Swap) => void;
  /** Replaces swapping altogether. */
  readonly input?: BoardInput;
  readonly hint?: Swap;
  /** Said while there is nothing to step through. */
  readonly invitation?: Narration;
  /** A panel that opens by itself. The reader can still close it. */
  readonly spokenOf?: Panel;
  /** Set until the reader has met the dealer: then it has no panel, and no sentence names it. */
  readonly dealerless?: boolean;
  /** Shown first in the dealer's panel. */
  readonly ending?: ReactNode;
  /** Shown last in the dealer's panel. */
  readonly dealerChoice?: ReactNode;
}

const INVITATION = {
  title: 'Your move',
  text: 'Swap two neighbors, then step through what follows.',
};

export function StepperView(props: Props): ReactNode {
  const { stepper, tabs, tools, guide, onSwap, hint, spokenOf, invitation = INVITATION } = props;
  const { sequence, shown, timeline } = stepper;
  const dealing = props.dealerless ? undefined : sequence.dealing;
  const { frame } = timeline;
  const { focus, highlighted } = shown;
  const [lit, setLit] = useState<Cell | null>(null);
  const [chosen, setChosen] = useState<{ open: Panel | null; over?: Panel }>({ open: null });
  const [selected, swapping] = useSwapInput(focus.board, (pair) => onSwap?.(pair));
  // For the whole move, so that the grids stay still from step to step.
  const signs = useMemo(
    () => signsOn([sequence.start, ...sequence.steps.map(({ board }) => board)]),
    [sequence],
  );

  const open = spokenOf && chosen.over !== spokenOf ? spokenOf : chosen.open;
  const pointing = { highlighted, lit, onPoint: setLit };
  const hasSteps = timeline.last > 0;
  const { title, text } = hasSteps ? narrate(shown, dealing) : invitation;
  const place = placeInDiagram(shown);
  const counts =
    focus.kind === 'line'
      ? new Map(highlighted.map((cell, i) => [cell, focus.counts[i]]))
      : undefined;

  return (
    <StepperLayout
      {...{ tabs, tools, guide, open, title }}
      rows={focus.board.rows}
      wayOn={props.wayOn}
      stepless={props.stepless}
      sentence={text}
      legend={
        signs.some(([, meaning]) => meaning !== colorName(HOLE)) && <NumberKey signs={signs} />
      }
      grids={
        <TwinGrids
          size={focus.board}
          gems={
            <Board
              {...{ frame, hint, ...pointing }}
              busy={timeline.busy}
              selected={onSwap ? selected : null}
              input={props.input ?? (onSwap && swapping)}
            />
          }
          numbers={
            <NumberGrid
              board={focus.board}
              counts={counts}
              flags={'flags' in focus ? focus.flags : undefined}
              {...pointing}
            />
          }
        />
      }
      diagram={
        <StateDiagram
          rules={diagramFor(sequence.steps)}
          parts={focus.board.ruleset && ARCADE_PARTS}
          {...place}
        />
      }
      controls={
        <Transport
          unit="step"
          position={`${timeline.cursor} of ${timeline.last}: ${title}`}
          beside={
            <PanelButtons
              open={open}
              panels={dealing ? undefined : ['code']}
              news={place.running === 'fill' || finishedMove(stepper) ? 'dealer' : undefined}
              onOpen={(panel) => setChosen({ open: panel, over: spokenOf })}
            />
          }
          {...timeline}
        >
          {stepper.hasFinerSteps && (
            <Button
              aria-pressed={stepper.fine}
              title="Look for matches line by line, and fill gem by gem"
              onClick={stepper.toggleFine}
            >
              Smaller steps
            </Button>
          )}
          {(timeline.playing || stepper.speed !== 1) && (
            <Button aria-label={`Speed: ${stepper.speed}×`} onClick={stepper.cycleSpeed}>
              {`${stepper.speed}×`}
            </Button>
          )}
        </Transport>
      }
      code={<CodePanel running={runningAt(shown, dealing)} />}
      dealer={
        dealing && (
          <>
            {props.ending}
            <DealerPanel stepper={stepper} />
            {props.dealerChoice}
          </>
        )
      }
    />
  );
}

/** Taps and swipes on a board that stands still until it is stepped. */
function useSwapInput(size: Size, onSwap: (pair: Swap) => void): [Cell | null, BoardInput] {
  const [held] = useState(() => createStore(() => NO_SWAP_INPUT));
  const input = swapInput({
    held: held.getState,
    hold: held.setState,
    size: () => size,
    onSwap: ([a, b]) => onSwap(a < b ? [a, b] : [b, a]),
  });
  return [useStore(held).selected, input];
}
