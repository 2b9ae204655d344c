import type { ReactNode } from 'react';
import styles from './Result.module.css';
import type { Stat } from './Scoreboard';

interface Props {
  readonly figure: ReactNode;
  readonly line: string;
  readonly stats?: readonly Stat[];
}

/** How a game ended, on velvet. */
export function Result({ figure, line, stats }: Props): ReactNode {
  return (
    <div className={styles.result}>
      <p className={styles.figure}>{figure}</p>
      <p>{line}</p>
      {stats && (
        <dl>
          {stats.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
