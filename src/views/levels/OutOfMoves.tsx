import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GoalPlate } from '../../components/levels/GoalBar';
import { Offer } from '../../components/levels/Offer';
import { Sheet } from '../../components/ui/Sheet';
import { isNearMiss, standingOf } from '../../core/levels';
import { shortfallOf } from '../../core/words/endings';
import { isSelling, type Session } from '../../store/levels/session';
import styles from './Ending.module.css';

interface Props {
  readonly session: Session;
  readonly onClose: () => void;
}

/** What is still missing, and the offer of more moves. */
export function OutOfMoves({ session, onClose }: Props): ReactNode {
  const { attempt } = useStore(session);
  const { level, game } = attempt;
  const dressed = isSelling(attempt);
  const isClose = isNearMiss(standingOf(level, game).progress);
  return (
    <Sheet title={dressed && isClose ? 'So close!' : 'Out of moves'} onClose={onClose}>
      <div className={styles.ending}>
        <GoalPlate goal={level.goal} tally={game.tally}>
          {shortfallOf(level, game)} to go.
        </GoalPlate>
        <Offer
          item="moves"
          dressed={dressed}
          onBuy={() => session.buy('moves')}
          onDecline={session.giveUp}
        />
      </div>
    </Sheet>
  );
}
