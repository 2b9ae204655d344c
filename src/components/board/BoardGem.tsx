import { memo, type ReactNode } from 'react';
import type { Gem, Mark } from '../../core/engine';
import type { RiggedGem } from '../../core/playback';
import { classes } from '../ui/classes';
import styles from './BoardGem.module.css';

/** All are plain values, and none changes when a motion ends: coming to rest takes no render. */
interface Props {
  /** The transform at which its motion ends. */
  readonly place: string;
  /** From `lookOf`. Without one it is a spare, and shows nothing. */
  readonly look?: string;
  /** Given while it is one of the board's gems. */
  readonly gem?: Gem;
  readonly mark?: Mark;
  readonly steered?: RiggedGem;
  readonly number?: Gem;
  readonly pose?: 'lifted' | 'hinted';
}

export const BoardGem = memo(function BoardGem(props: Props): ReactNode {
  const { place, look, gem, mark, steered, number, pose } = props;
  return (
    <div
      className={styles.piece}
      style={{ transform: place }}
      data-gem={gem}
      data-mark={mark}
      data-steered={steered}
    >
      <div className={classes(styles.face, look, pose && styles[pose])}>
        {number !== undefined && <span className={styles.number}>{number}</span>}
      </div>
    </div>
  );
});
