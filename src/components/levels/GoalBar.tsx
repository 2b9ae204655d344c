import type { ReactNode } from 'react';
import type { Tally } from '../../core/game';
import { achieved, progressOf, type Goal } from '../../core/levels';
import { GemIcon } from '../gems/GemIcon';
import styles from './GoalBar.module.css';

interface Props {
  readonly goal: Goal;
  readonly tally: Tally;
}

export function GoalBar({ goal, tally }: Props): ReactNode {
  const share = progressOf(goal, tally);
  return (
    <div className={styles.goal}>
      {goal.map((target) => {
        const { gem, count } = target;
        const done = achieved(target, tally);
        return (
          <span key={gem ?? 'points'} className={done === count ? styles.met : undefined}>
            {gem !== undefined && <GemIcon gem={gem} />} {done}/{count}
            {gem === undefined && ' points'}
          </span>
        );
      })}
      <div
        className={styles.bar}
        role="progressbar"
        aria-label="Goal"
        aria-valuenow={Math.floor(100 * share)}
      >
        <div style={{ scale: `${share} 1` }} />
      </div>
    </div>
  );
}
