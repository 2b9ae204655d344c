import type { ReactNode } from 'react';
import type { Level } from '../../core/levels';
import { cssVariables } from '../ui/classes';
import { Icon } from '../ui/Icon';
import styles from './LevelMap.module.css';
import { Stars } from './Stars';

export interface Stop {
  readonly level: Level;
  readonly stars: number;
  /** Left out while the level is locked. */
  readonly href?: string;
  readonly underWay?: boolean;
}

const ACROSS = 4;

interface Props {
  readonly stops: readonly Stop[];
  readonly next?: number;
}

/** The levels on a winding path. `next` is the number of the one to play now. */
export function LevelMap({ stops, next }: Props): ReactNode {
  return (
    <ol className={styles.map} aria-label="Map">
      {stops.map(({ level: { number, name }, stars, href, underWay }, i) => {
        const [row, step] = [Math.floor(i / ACROSS), i % ACROSS];
        const goesRight = row % 2 === 0;
        const onward =
          step < ACROSS - 1 ? (goesRight ? 'right' : 'left') : goesRight ? 'turnRight' : 'turnLeft';
        return (
          <li
            key={number}
            className={styles[onward]}
            style={cssVariables({ row: row + 1, col: goesRight ? step + 1 : ACROSS - step })}
          >
            {href ? (
              <a
                className={styles.stop}
                href={href}
                aria-current={number === next ? 'step' : undefined}
              >
                <span className={styles.disc}>{number}</span> {name}{' '}
                <span className={styles.below}>
                  {underWay ? 'Resume' : <Stars count={stars} />}
                </span>
              </a>
            ) : (
              <span className={styles.stop}>
                <span className={styles.disc}>{number}</span> {name}
                <span className={styles.lock} role="img" aria-label="locked">
                  <Icon name="lock" />
                </span>
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
