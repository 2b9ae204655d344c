import type { ComponentProps, ReactNode } from 'react';
import type { Level } from '../../core/levels';
import { levelName } from '../../core/words';
import { Icon } from '../ui/Icon';
import styles from './NextUp.module.css';
import { Silhouette } from './Silhouette';

interface Props extends ComponentProps<'button'> {
  /** Pictured, and named under the label. */
  readonly level?: Level;
  readonly label: string;
}

/** The one big way onward. */
export function NextUp({ level, label, ...button }: Props): ReactNode {
  return (
    <button type="button" className={styles.next} {...button}>
      {level && (
        <span className={styles.picture}>
          <Silhouette level={level} />
        </span>
      )}
      <span className={styles.words}>
        <b>{label}</b> {level && levelName(level)}
      </span>
      <Icon name="next" />
    </button>
  );
}
