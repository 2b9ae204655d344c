import type { ReactNode } from 'react';
import type { Level } from '../../core/levels';
import { classes, cssVariables } from '../ui/classes';
import { Icon } from '../ui/Icon';
import styles from './LevelMap.module.css';
import { Silhouette } from './Silhouette';
import { Stars } from './Stars';

export interface MapLevel {
  readonly level: Level;
  readonly stars: number;
  /** Left out while the level is locked, and on a map that is only a picture. */
  readonly href?: string;
  readonly isUnderWay?: boolean;
}

const ACROSS = 5;

interface Props {
  readonly levels: readonly MapLevel[];
  readonly next?: number;
}

/** The levels on a winding path. `next` is the number of the one to play now. */
export function LevelMap({ levels, next }: Props): ReactNode {
  return (
    <ol className={styles.map} aria-label="Map">
      {levels.map(({ level, stars, href, isUnderWay }, i) => {
        const [row, step] = [Math.floor(i / ACROSS), i % ACROSS];
        const goesRight = row % 2 === 0;
        const onward =
          step < ACROSS - 1 ? (goesRight ? 'right' : 'left') : goesRight ? 'turnRight' : 'turnLeft';
        const Tag = href ? 'a' : 'span';
        const isOpen = href !== undefined || stars > 0 || level.number === next;
        return (
          <li
            key={level.number}
            className={classes(styles[onward], stars > 0 && styles.walked)}
            style={cssVariables({ row: row + 1, col: goesRight ? step + 1 : ACROSS - step })}
          >
            <Tag
              className={classes(styles.stop, isOpen && styles.open, level.wall && styles.wall)}
              href={href}
              aria-current={level.number === next ? 'step' : undefined}
            >
              <span className={styles.tile}>
                <Silhouette level={level} />
                <b>{level.number}</b>
              </span>{' '}
              {level.name}{' '}
              {isOpen ? (
                <span className={styles.below}>
                  {isUnderWay ? 'Resume' : <Stars count={stars} />}
                </span>
              ) : (
                <span className={styles.lock} role="img" aria-label="locked">
                  <Icon name="lock" />
                </span>
              )}
            </Tag>
          </li>
        );
      })}
    </ol>
  );
}
