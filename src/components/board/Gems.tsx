import type { ReactNode } from 'react';
import type { Cell } from '../../core/engine';
import { delayOf, type Frame } from '../../core/playback';
import { GemStyles } from '../gems/GemStyles';
import styles from './Board.module.css';
import { BoardGem } from './BoardGem';

interface Props {
  readonly frame: Frame;
  readonly lifted: readonly (Cell | null)[];
  readonly hinted: readonly Cell[];
  readonly calm: boolean;
  readonly numbered: boolean;
}

/** A gem at rest gets the same props in every frame, so it is not rendered again. */
const STILL = { beat: 0, delay: 0, speed: 1 };

export function Gems({ frame, lifted, hinted, calm, numbered }: Props): ReactNode {
  const { shape, pieces, beat, speed } = frame;
  return (
    <div className={styles.gems} aria-hidden>
      <GemStyles />
      {pieces.map((piece) => {
        const { id, cell, motion } = piece;
        const pose = lifted.includes(cell)
          ? 'lifted'
          : hinted.includes(cell)
            ? 'hinted'
            : undefined;
        const pace = motion ? { beat, speed, delay: delayOf(motion, frame) } : STILL;
        return <BoardGem key={id} {...{ size: shape, piece, pose, calm, numbered }} {...pace} />;
      })}
    </div>
  );
}
