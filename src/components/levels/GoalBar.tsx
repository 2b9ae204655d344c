import * as m from 'framer-motion/m';
import type { ReactNode, Ref } from 'react';
import type { Tally } from '../../core/game';
import { achieved, progressOf, type Goal } from '../../core/levels';
import { countsName } from '../../core/words';
import { wholePercent } from '../../core/words/endings';
import { cssVariables } from '../ui/classes';
import { useReducedMotion } from '../ui/motion';
import styles from './GoalBar.module.css';
import { TargetIcon } from './TargetIcon';

interface Props {
  readonly goal: Goal;
  readonly tally: Tally;
  /** The list of targets, each of which starts with its picture. */
  readonly ref?: Ref<HTMLUListElement>;
}

const MOST_IN_A_LINE = 4;

/** A target's picture, each time that it is counted down. */
const SWELL = {
  transform: ['scale(1)', 'scale(1.3)', 'scale(1)'],
  transition: { duration: 0.3, times: [0, 0.3, 1] },
};

/** What a goal still wants of each target, over a bar of how far it has come. */
export function GoalBar({ goal, tally, ref }: Props): ReactNode {
  const reducedMotion = useReducedMotion();
  const share = progressOf(goal, tally);
  const lefts = goal.map((target) => target.count - achieved(target, tally));
  const lines = Math.ceil(goal.length / MOST_IN_A_LINE);
  const targets = Math.ceil(goal.length / lines);
  const digits = (targets / goal.length) * goal.map(({ count }) => count).join('').length;
  return (
    <div className={styles.goal} style={cssVariables({ targets, digits })}>
      <ul ref={ref} aria-label="Still to collect">
        {goal.map((target, i) => (
          <li key={i} style={cssVariables({ digits: String(target.count).length })}>
            <m.span
              className={styles.picture}
              key={lefts[i]}
              animate={lefts[i] < target.count && !reducedMotion ? SWELL : undefined}
            >
              <TargetIcon {...{ target }} />
            </m.span>
            <b className={lefts[i] === 0 ? styles.met : undefined} translate="no" aria-hidden>
              {lefts[i] || '✓'}
            </b>
            <span className="visually-hidden">{countsName([{ ...target, count: lefts[i] }])}</span>
          </li>
        ))}
      </ul>
      <div
        className={styles.bar}
        role="progressbar"
        aria-label="Goal"
        aria-valuenow={wholePercent(share)}
      >
        <div style={{ scale: `${share} 1` }} />
      </div>
    </div>
  );
}

/** A goal on velvet, away from the scoreboard, with a line under it. */
export function GoalPlate({
  children,
  ...goal
}: Props & { readonly children?: ReactNode }): ReactNode {
  return (
    <div className={styles.plate}>
      <GoalBar {...goal} />
      {children && <p>{children}</p>}
    </div>
  );
}
