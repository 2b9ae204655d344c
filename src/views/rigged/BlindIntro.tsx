import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { Card, Columns, Command, Fold, Note, Row } from '../../components/ui/Layout';
import { BLIND_MOVES } from '../../core/detector/blindTest';
import { freshSeed } from '../../platform/freshSeed';
import { urlOf } from '../../platform/navigation';
import { blindTests, guessAt } from '../../store/blind/blindTests';
import { GuessTally } from './GuessTally';
import { shareTrial, startTrial } from './trials';

export function BlindIntro(): ReactNode {
  const tests = useStore(blindTests);
  const [offered] = useState(freshSeed);
  const forClass = tests.classTrial ?? offered;
  // Once it is on show it may be written down, so it stays until a new one is asked for.
  useEffect(() => blindTests.setState({ classTrial: forClass }), [forClass]);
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
        </Row>
        <Fold title="One test for a whole class">
          <Note>
            Everyone who opens this link meets the same dealer. It stays until you ask for a new
            one.
          </Note>
          <Command>{urlOf({ path: 'rigged', params: { trial: forClass } })}</Command>
          <Row>
            <Button icon="share" onClick={() => shareTrial(forClass)}>
              Copy the link
            </Button>
            <Button onClick={() => startTrial(forClass)}>Play it too</Button>
            <Button
              variant="quiet"
              onClick={() => blindTests.setState({ classTrial: freshSeed() })}
            >
              New link
            </Button>
          </Row>
        </Fold>
      </Card>
      <GuessTally />
    </Columns>
  );
}
