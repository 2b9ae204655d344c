import { useCallback, type ReactNode } from 'react';
import { BiasChart } from '../../components/charts/BiasChart';
import { PushList } from '../../components/levels/PushList';
import { Button } from '../../components/ui/Button';
import { DataTable } from '../../components/ui/DataTable';
import { Fold, Note, Stack } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import { BOTS } from '../../core/bots';
import { WIN_RATE_GAMES } from '../../core/lab/winRates';
import { DIRECTORS, type Attempt } from '../../core/levels';
import { courseOf } from '../../core/levels/course';
import { dealingName, percent, signed } from '../../core/words';
import { goalShare } from '../../core/words/endings';
import { interventionsIn } from '../../core/words/reveal';
import { useAnswer } from '../../platform/useAnswer';
import { isSelling } from '../../store/levels/session';
import { watchReplay } from '../../store/replay/sharing';
import { askLab } from '../../workers/start';

interface Props {
  readonly attempt: Attempt;
  readonly onClose: () => void;
}

/** How a level was directed, move by move. */
export default function Reveal({ attempt, onClose }: Props): ReactNode {
  const { level, game, director, dealing } = attempt;
  const rates = useAnswer(
    useCallback(() => askLab((worker) => worker.honestWinRates(level)), [level]),
  );
  const course = courseOf(attempt);
  const interventions = interventionsIn(course);
  const { title, blurb } = DIRECTORS[director];

  return (
    <Sheet title="How it was dealt" onClose={onClose}>
      <Stack>
        <h3>{dealing ? `The dealer was ${dealingName(dealing)}` : `The director was ${title}`}</h3>
        {!dealing && <p>{blurb}</p>}
        <BiasChart course={course} purchases={game.purchases.map(({ after }) => after)} />
        {interventions.length > 0 && (
          <PushList label="Interventions, with their mean push" pushes={interventions} />
        )}
        {isSelling(attempt) && (
          <Note>
            Its flattery and its discounts are part of the act: the prices are the same for
            everyone, every time.
          </Note>
        )}
        <Note>
          {rates
            ? `Under an honest dealer, the ${BOTS[rates[0].bot].title} bot wins this level ${percent(rates[0].rate)} of the time, and the ${BOTS[rates[1].bot].title} bot ${percent(rates[1].rate)} (${WIN_RATE_GAMES} games each).`
            : 'Two bots are playing this level under an honest dealer…'}
        </Note>
        <Fold title="Move by move">
          <DataTable
            label="Move by move"
            head={['Move', 'Bias', 'Progress', 'Rules that pushed']}
            rows={course.map(({ move, isBomb, bias, progress, pushes }) => [
              isBomb ? 'Bomb' : move,
              signed(bias),
              goalShare(progress),
              pushes.map(({ rule }) => rule).join(', '),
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
