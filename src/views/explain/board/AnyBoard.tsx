import { useEffect, useState, type ReactNode } from 'react';
import { DealingSelect } from '../../../components/dealer/DealingSelect';
import { Button } from '../../../components/ui/Button';
import { SheetPresence } from '../../../components/ui/Sheet';
import type { Dealing } from '../../../core/dealers';
import { paintedBoard, paintingOf, underRuleset } from '../../../core/editor/painting';
import type { Board } from '../../../core/engine';
import {
  makeAddress,
  makeBoardText,
  makeDealingFields,
  makeSetupFields,
  parseAddress,
} from '../../../core/formats';
import type { Address } from '../../../core/formats';
import { withRuleset, type Setup } from '../../../core/game';
import { copyAddress } from '../../../platform/clipboard';
import { goTo, replaceAddress } from '../../../platform/navigation';
import { notifyNext } from '../../../platform/notices';
import { savedPainting, isPaintedAt } from '../../../store/explain/saved';
import { useOwnNames } from '../../game/useOwnNames';
import { ExplainTabs } from '../ExplainTabs';
import { StepperView } from '../stepper/StepperView';
import { swapHandler } from '../stepper/useSandbox';
import { useStepper } from '../stepper/useStepper';
import { BoardEditor } from './BoardEditor';
import { boardOf, useOpening } from './useOpening';

interface Props {
  readonly setup: Setup;
  readonly dealing: Dealing;
}

/** Safari refuses more than ten changes of address a second, which a dragged bias would make. */
const DRAG_PAUSE_MS = 200;

/** The address always names the board as it was given, and the dealer that is on the screen. */
export function AnyBoard({ setup, dealing: linked }: Props): ReactNode {
  const [dealing, setDealing] = useState(linked);
  const [editing, setEditing] = useState(false);
  const [sandbox, reopen] = useOpening(setup, dealing);
  const own = useOwnNames();
  const stepper = useStepper(sandbox.sequence);

  const paramsOf = (given: Setup, by = dealing): Address['params'] => ({
    ...makeSetupFields(given),
    ...makeDealingFields(by),
  });
  const params = paramsOf(setup);

  function chooseDealer(chosen: Dealing): void {
    setDealing(chosen);
    if (!sandbox.sequence.move) reopen(chosen);
  }

  // Back, or a link to the same board, can bring another dealer.
  const [address, linkedAddress] = [dealing, linked].map((each) =>
    makeAddress({ path: 'explain', params: paramsOf(setup, each) }),
  );
  const [seenAddress, setSeenAddress] = useState(linkedAddress);
  if (seenAddress !== linkedAddress) {
    setSeenAddress(linkedAddress);
    if (address !== linkedAddress) chooseDealer(linked);
  }

  const isSameDealer = dealing.dealer === linked.dealer;
  useEffect(() => {
    if (address === linkedAddress) return undefined;
    const write = (): void => replaceAddress('explain', parseAddress(address).params);
    const timer = setTimeout(write, isSameDealer ? DRAG_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [address, linkedAddress, isSameDealer]);

  function stepThrough(board: Board): void {
    const rules = withRuleset({ ...setup.rules, colors: board.colors }, board.ruleset);
    const painted = { seed: setup.seed, rules, board };
    const { painting } = savedPainting.getState();
    if (painting && isPaintedAt(painting, params))
      savedPainting.setState({ painting: { ...painting, params: paramsOf(painted) } });
    setEditing(false);
    // The address may be the one that is open already, and then nothing else would start it over.
    reopen(dealing);
    goTo('explain', paramsOf(painted));
  }

  function switchRules(): void {
    const ruleset = setup.rules.ruleset ? 'classic' : 'arcade';
    const given = setup.board;
    const board = given && paintedBoard(underRuleset(paintingOf(given), ruleset));
    if (given && board && makeBoardText(board) !== makeBoardText(given))
      notifyNext({
        text: 'The classic rules have only gems and holes. Go back for the arcade board.',
      });
    goTo('explain', paramsOf({ ...setup, rules: withRuleset(setup.rules, ruleset), board }));
  }

  return (
    <>
      <StepperView
        stepper={stepper}
        tabs={<ExplainTabs current="Any board" />}
        onSwap={swapHandler(sandbox, stepper)}
        tools={
          <>
            <Button onClick={() => setEditing(true)}>Edit board</Button>
            <Button onClick={() => copyAddress({ path: 'explain', params })}>Link to board</Button>
            <Button
              aria-pressed={setup.rules.ruleset === 'arcade'}
              title="The arcade rules, with specials and blockers"
              onClick={switchRules}
            >
              Arcade
            </Button>
          </>
        }
        dealerChoice={
          <DealingSelect
            label={sandbox.sequence.move ? 'Dealer for your next swap' : 'Dealer for this board'}
            dealing={dealing}
            own={own}
            onChange={chooseDealer}
          />
        }
      />
      <SheetPresence>
        {editing && (
          <BoardEditor
            initial={boardOf(setup)}
            params={params}
            onClose={() => setEditing(false)}
            onDone={stepThrough}
          />
        )}
      </SheetPresence>
    </>
  );
}
