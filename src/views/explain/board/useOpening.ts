import { useEffect, useEffectEvent, useState } from 'react';
import { FAIR, isBuiltIn, type Dealing } from '../../../core/dealers';
import { boardAfter, stepsOf, type Board, type Step } from '../../../core/engine';
import { gameFrom, newGame, openingSteps, type Setup } from '../../../core/game';
import { withDealerCode, notifyDealerFailure } from '../../../store/dealers/runCode';
import { run } from '../../../workers/run';
import { useSandbox, type Sandbox } from '../stepper/useSandbox';

type Opening = Pick<Sandbox, 'sequence' | 'end'>;

export const boardOf = (setup: Setup): Board => setup.board ?? newGame(setup).start;

/** A board that is not at rest opens on the steps that bring it there. Without them it takes no swap. */
function openingOf(setup: Setup, dealing: Dealing, steps?: readonly Step[]): Opening {
  const start = boardOf(setup);
  const { position } = gameFrom(setup, start);
  return {
    sequence: { start, steps: steps && steps.length > 1 ? steps : [], dealing },
    end: {
      ...position,
      board: steps ? boardAfter(steps) : start,
      ...((!steps || steps.at(-1)?.kind === 'stuck') && { stuck: true }),
    },
  };
}

/** Undefined where they need a dealer of one's own, which deals only in a worker. */
function stepsAtOnce(setup: Setup, dealing: Dealing): Step[] | undefined {
  const steps = openingSteps(setup, boardOf(setup), isBuiltIn(dealing) ? dealing : FAIR);
  return !isBuiltIn(dealing) && stepsOf(steps, 'fill').length > 0 ? undefined : steps;
}

/** A sandbox on a given board, and a way to open that again under some dealer. */
export function useOpening(setup: Setup, dealing: Dealing): [Sandbox, (by: Dealing) => void] {
  const atOnce = (by: Dealing): Opening => openingOf(setup, by, stepsAtOnce(setup, by));
  const sandbox = useSandbox(() => atOnce(dealing), dealing);
  const [asked, setAsked] = useState({ by: dealing });

  const askWorker = useEffectEvent((by: Dealing, signal: AbortSignal) => {
    if (isBuiltIn(by) || stepsAtOnce(setup, by)) return;
    withDealerCode(by, 'could not fill this board', async (ready) =>
      openingOf(
        setup,
        ready,
        await run('openingSteps', [setup, boardOf(setup), ready], { lane: 'move' }),
      ),
    ).then(
      (opening) => signal.aborted || sandbox.reset(opening),
      (error) => signal.aborted || notifyDealerFailure(error),
    );
  });
  useEffect(() => {
    const asking = new AbortController();
    askWorker(asked.by, asking.signal);
    return () => asking.abort();
  }, [asked]);

  function reopen(by: Dealing): void {
    sandbox.reset(atOnce(by));
    setAsked({ by });
  }
  return [sandbox, reopen];
}
