import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { Card, Columns, Row } from '../../components/ui/Layout';
import { BLIND_MOVES } from '../../core/lab/blindTest';
import { blindTests, guessAt } from '../../store/blindTests';
import { GuessTally } from './GuessTally';
import { shareTrial, startTrial } from './trials';

export function BlindIntro(): ReactNode {
  const tests = useStore(blindTests);
  const open = tests.games.find(({ trial }) => !guessAt(tests, trial));
  return (
    <Columns>
      <Card title="Can you tell?">
        <p>
          Play {BLIND_MOVES} moves against a hidden dealer, who is fair half of the time. Then
          guess: against you, fair, or for you.
        </p>
        <Row>
          {open && (
            <Button variant="primary" onClick={() => startTrial(open.trial)}>
              Resume your test
            </Button>
          )}
          <Button variant={open ? 'plain' : 'primary'} onClick={() => startTrial()}>
            Start a blind test
          </Button>
          <Button icon="share" onClick={() => shareTrial()}>
            Copy a link for a class
          </Button>
        </Row>
      </Card>
      <GuessTally />
    </Columns>
  );
}
