import type { ReactNode } from 'react';
import { escapeControls } from '../../core/formats';
import type { Level } from '../../core/levels';
import { capitalized, goalName, plural } from '../../core/words';
import { Silhouette } from '../levels/Silhouette';
import { Stars } from '../levels/Stars';
import styles from './LevelButton.module.css';

interface Props {
  readonly level: Level;
  /** Its place in its set, from 1. */
  readonly number: number;
  readonly isCurrent?: boolean;
  readonly cannotStart?: boolean;
  readonly stars?: number;
  readonly onClick: () => void;
}

/** A level of a set: its shape, its name and its goal. */
export function LevelButton(props: Props): ReactNode {
  const { level, number, isCurrent, cannotStart, stars = 0, onClick } = props;
  const { name, goal, moveLimit } = level;
  return (
    <button
      type="button"
      className={styles.level}
      aria-current={isCurrent || undefined}
      onClick={onClick}
    >
      <span className={styles.velvet}>
        <Silhouette level={level} />
      </span>
      <span>
        <b>
          {number}. {escapeControls(name)}
        </b>{' '}
        {cannotStart ? (
          <small className={styles.fault}>Cannot start</small>
        ) : (
          <small>
            {capitalized(goalName(goal))} in {plural(moveLimit, 'move')}
          </small>
        )}
      </span>
      {stars > 0 && <Stars count={stars} />}
    </button>
  );
}
