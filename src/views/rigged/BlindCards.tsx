import { useLayoutEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { Card, Command, Note, Page, Row } from '../../components/ui/Layout';
import { BLIND_MOVES } from '../../core/detector/blindTest';
import { describeGuesses } from '../../core/words/evidence';
import { freshSeed } from '../../platform/freshSeed';
import { urlOf } from '../../platform/navigation';
import { blindTests, clearTally, guessAt, tallyOf } from '../../store/blind/blindTests';
import { shareTrial, startTrial } from './trials';

export function BlindTestCard(): ReactNode {
  const tests = useStore(blindTests);
  const open = tests.games.find(({ trial }) => !guessAt(tests, trial));
  return (
    <Card title="The blind test">
      <p>
        Play {BLIND_MOVES} moves with a hidden dealer, who is fair half of the time. Then guess:
        against you, fair, or for you.
      </p>
      <Row>
        {open && <Button onClick={() => startTrial(open.trial)}>Resume your test</Button>}
        <Button onClick={() => startTrial()}>Start a blind test</Button>
      </Row>
      <GuessTally />
    </Card>
  );
}

/** Whether the guesses beat chance. Several people may share a browser, so it says whose they are. */
export function GuessTally(): ReactNode {
  const tests = useStore(blindTests);
  const { right, wrong } = tallyOf(tests);
  const counted = right + wrong;
  if (counted === 0) return null;
  return (
    <>
      <p>
        <b>
          In this browser, {right} of {counted} right.
        </b>{' '}
        {describeGuesses(right, wrong)}
      </p>
      {counted < tests.guesses.length && <Note>Only the first guess at each test counts.</Note>}
      <Row>
        <Button variant="quiet" onClick={clearTally}>
          Clear the tally
        </Button>
      </Row>
    </>
  );
}

export function ClassTest(): ReactNode {
  const [offered] = useState(freshSeed);
  const trial = useStore(blindTests, ({ classTrial }) => classTrial ?? offered);
  // Once it is on show it may be written down, so it stays until a new one is asked for.
  useLayoutEffect(() => blindTests.setState({ classTrial: trial }), [trial]);
  return (
    <Page
      title="The class test"
      lead={`Everyone plays ${BLIND_MOVES} moves with the same hidden dealer, and then guesses whose side it was on.`}
    >
      <Card>
        <Command>{urlOf({ path: 'rigged', params: { trial } })}</Command>

        <Row>
          <Button variant="primary" icon="share" onClick={() => shareTrial(trial)}>
            Copy the link
          </Button>
          <Button onClick={() => startTrial(trial)}>Play it too</Button>
          <Button variant="quiet" onClick={() => blindTests.setState({ classTrial: freshSeed() })}>
            New link
          </Button>
        </Row>
      </Card>
    </Page>
  );
}
