import { useState, type ReactNode } from 'react';
import { DealingSelect } from '../../../components/dealer/DealingSelect';
import { Button } from '../../../components/ui/Button';
import { Card, Row } from '../../../components/ui/Layout';
import type { Dealing } from '../../../core/dealers';
import { boardAfter, type Board } from '../../../core/engine';
import { makeDealingFields, makeSetupFields, type Address } from '../../../core/formats';
import { newGame, openingSteps, type Setup } from '../../../core/game';
import { copyAddress } from '../../../platform/clipboard';
import { goTo } from '../../../platform/navigation';
import { ExplainTabs } from '../ExplainTabs';
import { StepperView } from '../stepper/StepperView';
import { swapHandler, useSandbox, type Sandbox } from '../stepper/useSandbox';
import { useStepper } from '../stepper/useStepper';
import { BoardEditor } from './BoardEditor';

interface Props {
  readonly setup: Setup;
  readonly dealing: Dealing;
}

/** A board that is not at rest opens on the steps that bring it there. */
function openingOf(setup: Setup, dealing: Dealing): Pick<Sandbox, 'sequence' | 'end'> {
  const { position } = newGame(setup);
  const start = setup.board ?? position.board;
  const steps = openingSteps(setup, start, dealing);
  return {
    sequence: { start, steps: steps.length > 1 ? steps : [], dealing },
    end: { ...position, board: boardAfter(steps) },
  };
}

export function AnyBoard({ setup, dealing: linked }: Props): ReactNode {
  const [dealing, setDealing] = useState(linked);
  const [editing, setEditing] = useState(false);
  const sandbox = useSandbox(() => openingOf(setup, linked), dealing);
  const stepper = useStepper(sandbox.sequence);
  const shown = stepper.moment.focus.board;

  const fieldsFor = (board: Board): Address['params'] => ({
    ...makeSetupFields({
      seed: setup.seed,
      rules: { ...setup.rules, colors: board.colors },
      board,
    }),
    ...makeDealingFields(dealing),
  });

  return (
    <StepperView
      stepper={stepper}
      onSwap={swapHandler(sandbox, stepper)}
      above={
        <>
          <ExplainTabs current="Any board" />
          <Row>
            <Button icon="edit" onClick={() => setEditing(true)}>
              Edit board
            </Button>
            <Button
              icon="share"
              onClick={() => copyAddress({ path: 'explain', params: fieldsFor(shown) })}
            >
              Link to board
            </Button>
          </Row>
          {editing && (
            <BoardEditor
              initial={shown}
              onClose={() => setEditing(false)}
              onDone={(board) => {
                setEditing(false);
                goTo('explain', fieldsFor(board));
              }}
            />
          )}
        </>
      }
    >
      {swapHandler(sandbox, stepper) && (
        <Card>
          <DealingSelect
            label="Dealer for your next swap"
            dealing={dealing}
            onChange={setDealing}
          />
        </Card>
      )}
    </StepperView>
  );
}
