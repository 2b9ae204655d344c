import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Card, Note } from '../../components/ui/Layout';
import { describeGuesses } from '../../core/words/evidence';
import { blindTests, tallyOf } from '../../store/blind/blindTests';

/** Whether the player beats chance. */
export function GuessTally(): ReactNode {
  const tests = useStore(blindTests);
  const { right, wrong } = tallyOf(tests);
  const counted = right + wrong;
  return (
    <Card title="Your tally">
      <p>
        <b>{counted === 0 ? 'No guesses yet.' : `${right} of ${counted} right.`}</b>{' '}
        {describeGuesses(right, wrong)}
      </p>
      {counted < tests.guesses.length && <Note>Only the first guess at each test counts.</Note>}
    </Card>
  );
}
