import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Card } from '../../components/ui/Layout';
import { chanceOfLuck, secretOf } from '../../core/detector/blindTest';
import { percent } from '../../core/words';
import { blindTests } from '../../store/blind/blindTests';

/** Whether the player beats chance. */
export function GuessTally(): ReactNode {
  const { guesses } = useStore(blindTests);
  const right = guesses.filter(({ trial, guess }) => secretOf(trial).truth === guess).length;
  const luck = chanceOfLuck(right, guesses.length);
  return (
    <Card title="Your tally">
      {guesses.length === 0 ? (
        <p>
          No guesses yet. Always saying “fair” is right half of the time, so that is the score to
          beat.
        </p>
      ) : (
        <p>
          <b>
            {right} of {guesses.length} right.
          </b>{' '}
          Always saying “fair” does at least as well {luck < 0.01 ? 'under 1%' : percent(luck)} of
          the time, so{' '}
          {luck < 0.05
            ? 'you seem to do better than chance'
            : 'this does not show that you beat chance'}
          .
        </p>
      )}
    </Card>
  );
}
