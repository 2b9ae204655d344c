import { useCallback, type ReactNode } from 'react';
import { BiasChart } from '../../components/charts/BiasChart';
import { RuleList } from '../../components/levels/RuleList';
import { Button } from '../../components/ui/Button';
import { DataTable } from '../../components/ui/DataTable';
import { Fold, Note, Stack } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import { WIN_RATE_GAMES } from '../../core/lab/winRates';
import { summarizeTurns, type Attempt } from '../../core/levels';
import { percent, signed } from '../../core/words';
import { goalShare } from '../../core/words/endings';
import {
  averageEffects,
  directorName,
  revealOf,
  ruleTitle,
  WHAT_A_DIRECTOR_IS,
} from '../../core/words/directors';
import { useAnswer } from '../../platform/useAnswer';
import { isSelling } from '../../store/levels/session';
import { watchReplay } from '../../store/replay/sharing';
import { run } from '../../workers/run';

interface Props {
  readonly attempt: Attempt;
  readonly onClose: () => void;
}

/** How a level was directed, move by move. */
export default function Reveal({ attempt, onClose }: Props): ReactNode {
  const { level, game, dealing } = attempt;
  const rates = useAnswer(
    useCallback(
      (signal: AbortSignal) => run('honestWinRates', [level], { lane: 'batch', signal }),
      [level],
    ),
  );
  const turns = summarizeTurns(attempt);
  const averages = averageEffects(turns);

  return (
    <Sheet title="How it was dealt" onClose={onClose}>
      <Stack>
        <p>
          <b>{revealOf(attempt)}</b>
        </p>
        {!dealing && (
          <Note>
            {WHAT_A_DIRECTOR_IS} This one was {directorName(attempt.director)}.
          </Note>
        )}
        <BiasChart turns={turns} purchases={game.purchases.map(({ after }) => after)} />
        {averages.length > 0 && (
          <RuleList label="What each rule added to the bias, on average" effects={averages} />
        )}
        {isSelling(attempt) && (
          <Note>
            Its flattery and its discounts are part of the act: the prices are the same for
            everyone, every time.
          </Note>
        )}
        <Note>
          {rates
            ? `With a fair dealer, a weak bot wins this level ${percent(rates[0].rate)} of the time, and a stronger one ${percent(rates[1].rate)} (${WIN_RATE_GAMES} games each).`
            : 'Two bots are playing this level with a fair dealer…'}
        </Note>
        <Fold title="Move by move">
          <DataTable
            label="Move by move"
            head={['Move', 'Bias', 'Progress', 'Rules']}
            rows={turns.map(({ move, isBomb, bias, progress, effects }) => [
              isBomb ? 'Bomb' : move,
              signed(bias),
              goalShare(progress),
              effects.map(ruleTitle).join(', '),
            ])}
          />
        </Fold>
      </Stack>
      <Button icon="play" onClick={() => watchReplay(game)}>
        Watch the replay
      </Button>
    </Sheet>
  );
}
