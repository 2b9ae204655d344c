import type { ReactNode } from 'react';
import type { Tally } from '../../core/game';
import type { Goal } from '../../core/levels';
import { GoalBar } from './GoalBar';
import styles from './GoalPlate.module.css';

/** A goal on velvet, away from the scoreboard, with a line under it. */
export function GoalPlate({ children, ...goal }: Props): ReactNode {
  return (
    <div className={styles.plate}>
      <GoalBar {...goal} />
      {children && <p>{children}</p>}
    </div>
  );
}

interface Props {
  readonly goal: Goal;
  readonly tally: Tally;
  readonly children?: ReactNode;
}
