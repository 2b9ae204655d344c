import type { ReactNode } from 'react';
import { classes, cssVariables } from '../ui/classes';
import { CountUp } from './CountUp';
import styles from './Scoreboard.module.css';

export interface Stat {
  readonly label: string;
  readonly value: ReactNode;
  /** Left out on a small screen. */
  readonly minor?: boolean;
}

interface Props {
  readonly score: number;
  /** Given while a move plays: the seconds before the score climbs. */
  readonly countsAfter?: number;
  readonly stats: readonly Stat[];
  /** Which game this is. */
  readonly title?: string;
  /** A word beside the title, such as "Rigged". */
  readonly badge?: ReactNode;
  /** Ends the line of the title. */
  readonly choice?: ReactNode;
  /** Stands by the score. */
  readonly children?: ReactNode;
}

export function Scoreboard(props: Props): ReactNode {
  const { score, countsAfter, stats, title, badge, choice, children } = props;
  return (
    <div className={styles.scoreboard}>
      {title && (
        <div className={styles.title}>
          <b>{title}</b> {badge}
          {choice && <div className={styles.choice}>{choice}</div>}
        </div>
      )}
      <div className={styles.score}>
        <div className={styles.heading}>
          <span className={styles.label} aria-hidden>
            Score
          </span>
          {!title && badge}
        </div>
        <output
          aria-label="Score"
          aria-live="off"
          translate="no"
          style={cssVariables({ digits: String(score).length })}
        >
          <CountUp value={score} countsAfter={countsAfter} />
        </output>
      </div>
      {children && <div className={styles.beside}>{children}</div>}
      <dl className={styles.stats}>
        {stats.map(({ label, value, minor }) => (
          <div key={label} className={classes(minor && styles.minor)}>
            <dt className={styles.label}>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
