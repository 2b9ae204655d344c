import { useCallback, type ReactNode } from 'react';
import { BiasChart } from '../../components/charts/BiasChart';
import { Result } from '../../components/hud/Result';
import { PushList } from '../../components/levels/PushList';
import { Stars } from '../../components/levels/Stars';
import { Button, NavButton } from '../../components/ui/Button';
import { DataTable } from '../../components/ui/DataTable';
import { Fold, Note, Row, Section } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import { makeAddress } from '../../core/formats';
import type { Push } from '../../core/game';
import { WIN_RATE_GAMES } from '../../core/lab/winRates';
import { DIRECTORS, LEVELS, progressOf, standingOf, starsOf } from '../../core/levels';
import type { Attempt } from '../../core/levels';
import { dealingName, levelName, percent, plural, signed } from '../../core/words';
import { useAnswer } from '../../platform/useAnswer';
import type { DirectorChoice } from '../../store/levels/format';
import { tidyAttempts } from '../../store/levels/progress';
import { watchReplay } from '../../store/replay/sharing';
import { askLab } from '../../workers/start';

interface Props {
  readonly attempt: Attempt;
  /** A director that the link asked for. It goes on to the next level. */
  readonly choice?: DirectorChoice;
  readonly onRetry: () => void;
  readonly onClose: () => void;
}

/** Each rule that pushed: its mean push, how often, and the reason for its hardest one. */
function interventionsIn({ log }: Attempt): Push[] {
  const all = log.flat();
  return [...new Set(all.map(({ rule }) => rule))].map((rule) => {
    const own = all.filter((each) => each.rule === rule);
    const { reason } = own.reduce((most, each) =>
      Math.abs(each.push) > Math.abs(most.push) ? each : most,
    );
    const push = own.reduce((sum, each) => sum + each.push, 0) / own.length;
    return { rule: `${rule}, on ${plural(own.length, 'move')}`, push, reason };
  });
}

function verdictOn({ level, game, director, rehearsal }: Attempt): string {
  const { progress } = standingOf(level, game);
  if (progress < 1) return `You reached ${Math.floor(100 * progress)}% of the goal.`;
  if (rehearsal) return 'Won, in a rehearsal.';
  return DIRECTORS[director].sells ? 'Incredible! You are a natural.' : 'You reached the goal.';
}

/** The end of a level, and how it was directed. */
export default function Reveal({ attempt, choice, onRetry, onClose }: Props): ReactNode {
  const { level, game, log, director, dealing, secret, rehearsal } = attempt;
  const stars = starsOf(level, game);
  const rates = useAnswer(
    useCallback(() => askLab((worker) => worker.honestWinRates(level)), [level]),
  );
  const interventions = interventionsIn(attempt);
  const next = stars > 0 && !rehearsal ? LEVELS.at(level.number) : undefined;
  const params = { level: String(next?.number), director: choice };
  const onward = makeAddress({ path: 'levels', params });
  const moves = game.turns.map((turn, i) => ({
    bias: turn.dealing.bias,
    pushes: log[i] ?? [],
    progress: progressOf(level.goal, game.turns.at(i + 1)?.tallyBefore ?? game.tally),
  }));
  const { title, blurb, sells } = DIRECTORS[director];

  return (
    <Sheet title={`${levelName(level)}, ${stars > 0 ? 'won' : 'lost'}`} onClose={onClose}>
      <Result figure={<Stars count={stars} />} line={verdictOn(attempt)} />
      <Row fill>
        <NavButton href="#/levels">Map</NavButton>
        <Button variant={next ? 'plain' : 'primary'} onClick={onRetry}>
          Retry
        </Button>
        {next && (
          <NavButton variant="primary" href={onward} onClick={tidyAttempts}>
            Next level
          </NavButton>
        )}
      </Row>
      <Section
        title={
          dealing
            ? `The dealer was ${dealingName(dealing)}`
            : `The ${secret ? 'secret ' : ''}director was ${title}`
        }
      >
        <p>
          {!dealing && blurb}{' '}
          {rates
            ? `Under an honest dealer, the weak Random bot wins this level ${percent(rates.random)} of the time, and the strong Sure bot ${percent(rates.sure)} (${WIN_RATE_GAMES} games each).`
            : 'Two bots are playing this level under an honest dealer…'}
        </p>
        <BiasChart moves={moves} purchases={game.purchases.map(({ after }) => after)} />
        {interventions.length > 0 && (
          <PushList label="Interventions, with their mean push" pushes={interventions} />
        )}
        {sells && (
          <Note>
            Its praise and its discounts are part of the act: the prices are the same for everyone,
            every time.
          </Note>
        )}
        <Fold title="Move by move">
          <DataTable
            label="Move by move"
            head={['Move', 'Bias', 'Progress', 'Rules that pushed']}
            rows={moves.map(({ bias, progress, pushes }, i) => [
              i + 1,
              signed(bias),
              percent(progress),
              pushes.map(({ rule }) => rule).join(', '),
            ])}
          />
        </Fold>
      </Section>
      <Button icon="play" onClick={() => watchReplay(game)}>
        Watch the replay
      </Button>
    </Sheet>
  );
}
