import { useCallback, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Loading } from '../../components/shell/Shell';
import { Button, NavButton } from '../../components/ui/Button';
import type { Swap } from '../../core/engine';
import { recallMove, replayMove, type Move } from '../../core/game';
import { useAnswer } from '../../platform/useAnswer';
import type { ChosenMove } from '../../store/explain/chosenMove';
import { freePlay } from '../../store/freePlay/freePlay';
import { resolveInBrowser } from '../../store/game/browserGame';
import { ExplainTabs } from './ExplainTabs';
import { StepperView } from './stepper/StepperView';
import { sequenceOf, useStepper, type Sequence } from './stepper/useStepper';

/** The last move of free play, or one picked elsewhere, with the gems that were really dealt. */
export function OwnMove({ chosen }: { readonly chosen: ChosenMove | null }): ReactNode {
  const [turn] = useState(() => chosen?.turn ?? freePlay.getState().game.turns.at(-1));
  const move = useAnswer(
    useCallback(async () => {
      if (!turn) return null;
      const { before, action, dealing } = turn;
      return resolveInBrowser(before, action, dealing).then(
        (dealtAgain) => recallMove(before, turn, dealtAgain),
        // The record needs no dealer, so one that is gone only costs its reasons.
        () => replayMove(before, turn),
      );
    }, [turn]),
  );
  return move === undefined ? <Loading /> : <OwnStepper move={move} back={chosen?.back} />;
}

interface Props {
  readonly move: Move | null;
  /** Given for a move that is not from free play. */
  readonly back?: ChosenMove['back'];
}

function OwnStepper({ move, back }: Props): ReactNode {
  const { game, referee, dealing } = useStore(freePlay);
  const [carryOn, setCarryOn] = useState(false);
  const [sequence, setSequence] = useState<Sequence>(() =>
    move ? sequenceOf(move) : { start: game.position.board, steps: [], dealing },
  );
  const stepper = useStepper(sequence);
  const play = (pair: Swap): void =>
    freePlay.actAtOnce({ kind: 'swap', pair }, (made) => setSequence(sequenceOf(made)));
  // Trying swaps on the real board would show the gems to come, so here a swap is always for real.
  const atEnd = stepper.timeline.cursor === stepper.timeline.last;
  const canCarryOn = carryOn && atEnd && !referee.isOver(game);
  return (
    <StepperView
      stepper={stepper}
      onSwap={canCarryOn ? play : undefined}
      invitation={
        carryOn
          ? undefined
          : {
              title: 'No move yet',
              text: 'Make one in the game, or press “Play my next move here”.',
            }
      }
      tabs={<ExplainTabs current="Your move" />}
      tools={
        <>
          <NavButton href={back?.href ?? '#/play'}>{back?.label ?? 'Back to the game'}</NavButton>
          {!back && (atEnd || carryOn) && (
            <Button aria-pressed={carryOn} onClick={() => setCarryOn(!carryOn)}>
              Play my next move here
            </Button>
          )}
        </>
      }
    />
  );
}
