import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { Note, Row } from '../../components/ui/Layout';
import type { Career } from '../../core/levels';
import { systemClock } from '../../platform/clock';
import { careerInPlay, type Session } from '../../store/levels/session';

const streak = (won: boolean, count: number): Partial<Career> => ({
  recent: Array<boolean>(count).fill(won),
});

const SUPPOSITIONS: Record<string, (career: Career) => Partial<Career>> = {
  'Away for 3 days': () => ({ away: { hours: 72, movesSince: 0 } }),
  'Just paid': ({ spent }) => ({ spent: Math.max(1, spent), lastPurchase: systemClock.now() }),
  'Spent $20': () => ({ spent: 20 }),
  'Won 5 in a row': () => streak(true, 5),
  'Won 10 in a row': () => streak(true, 10),
  'Lost 3 in a row': () => streak(false, 3),
};

/** Sets the director's inputs by hand. */
export function WhatIf({ session }: { readonly session: Session }): ReactNode {
  const { attempt } = useStore(session);
  const career = useStore(session, careerInPlay);
  return (
    <>
      <Note>
        A move made on these is a rehearsal: no stars, and your real history stays as it is.
      </Note>
      <Row fill>
        {Object.entries(SUPPOSITIONS).map(([name, changes]) => (
          <Button
            key={name}
            disabled={attempt.settled}
            onClick={() => session.pretend(changes(career))}
          >
            {name}
          </Button>
        ))}
        {attempt.scratch && !attempt.settled && (
          <Button onClick={session.stopPretending}>My real inputs</Button>
        )}
      </Row>
    </>
  );
}
