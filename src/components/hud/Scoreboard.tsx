import type { ReactNode } from 'react';
import { CountUp } from './CountUp';
import styles from './Scoreboard.module.css';

export interface Stat {
  readonly label: string;
  readonly value: ReactNode;
}

interface Props {
  readonly score: number;
  readonly counting?: boolean;
  readonly stats: readonly Stat[];
  /** A word beside the score's label, such as "Rigged". */
  readonly badge?: ReactNode;
}

export function Scoreboard({ score, counting = false, stats, badge }: Props): ReactNode {
  return (
    <div className={styles.scoreboard}>
      <div className={styles.score}>
        <div className={styles.heading}>
          <span className={styles.label} aria-hidden>
            Score
          </span>
          {badge}
        </div>
        <output aria-label="Score" aria-live="off" data-long={score >= 100_000 || undefined}>
          <CountUp value={score} counting={counting} />
        </output>
      </div>
      <dl className={styles.stats}>
        {stats.map(({ label, value }) => (
          <div key={label}>
            <dt className={styles.label}>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
