import { lazy, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { Page, Row } from '../../components/ui/Layout';
import { BLIND_MOVES } from '../../core/detector/blindTest';
import { goTo } from '../../platform/navigation';
import {
  blindTests,
  guessAt,
  makeGuess,
  openTrial,
  playAfresh,
  playOf,
} from '../../store/blind/blindTests';
import { BlindGame } from './BlindGame';
import { shareTrial, showResult } from './trials';

const BlindReveal = lazy(() => import('./BlindReveal'));

interface Props {
  readonly trial: string;
  /** Only the address that a guess leads to shows the answer. The trial's own link never does. */
  readonly showsResult: boolean;
}

export function BlindTrial({ trial, showsResult }: Props): ReactNode {
  const tests = useStore(blindTests);
  const guess = guessAt(tests, trial);
  const { game, round = 0 } = playOf(tests, trial) ?? {};
  if (!guess) return <BlindPlay trial={trial} />;
  if (showsResult && game) return <BlindReveal {...{ trial, guess, game }} isRepeat={round > 0} />;
  return <AlreadyPlayed trial={trial} hasResult={game !== undefined} />;
}

function BlindPlay({ trial }: Pick<Props, 'trial'>): ReactNode {
  const [store] = useState(() => openTrial(trial));
  return (
    <>
      <h1 className="visually-hidden">The blind test</h1>
      <BlindGame
        store={store}
        moves={BLIND_MOVES}
        actions={[
          { label: 'Share this test', icon: 'share', run: () => shareTrial(trial) },
          { label: 'Leave', icon: 'previous', run: () => goTo('rigged') },
        ]}
        onGuess={(guess) => {
          showResult(trial);
          makeGuess(trial, guess);
        }}
      />
    </>
  );
}

interface PlayedProps {
  readonly trial: string;
  /** Only the last few trials keep their game. */
  readonly hasResult: boolean;
}

/** On a shared computer, the next player must not meet the last one's answer. */
function AlreadyPlayed({ trial, hasResult }: PlayedProps): ReactNode {
  return (
    <Page title="The blind test" lead="Someone has already played this test in this browser.">
      <Row>
        <Button variant="primary" onClick={() => playAfresh(trial)}>
          Play it afresh
        </Button>
        {hasResult && (
          <Button onClick={() => showResult(trial)}>That was me: show my result</Button>
        )}
      </Row>
    </Page>
  );
}
