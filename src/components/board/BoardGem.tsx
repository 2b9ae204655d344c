import { m } from 'framer-motion';
import { memo, type ReactNode } from 'react';
import type { Size } from '../../core/engine';
import type { Piece } from '../../core/playback';
import { classes } from '../ui/classes';
import styles from './BoardGem.module.css';
import { cellStyle } from './cellStyle';
import { startOf, targetOf, type Pace } from './pieceMotion';

interface Props extends Pace {
  readonly size: Size;
  readonly piece: Piece;
  /** Names this motion. A new name replays it, even when its keyframes are the same. */
  readonly beat: number;
  readonly pose?: 'lifted' | 'hinted';
  readonly numbered: boolean;
}

export const BoardGem = memo(function BoardGem(props: Props): ReactNode {
  const { size, piece, beat, pose, numbered } = props;
  const { gem, cell, motion } = piece;
  const label = motion ? `beat-${beat}` : 'rest';
  return (
    <m.div
      className={classes(styles.piece, !motion && styles.resting)}
      style={cellStyle(size, cell)}
      data-gem={motion?.kind === 'burst' ? undefined : gem}
      initial={motion ? { transform: startOf(size, piece) } : false}
      animate={label}
      variants={{ [label]: targetOf(size, piece, props) }}
    >
      <div className={classes(styles.face, `gem-${gem}`, pose && styles[pose])}>
        {numbered && <span className={styles.number}>{gem}</span>}
      </div>
    </m.div>
  );
});
