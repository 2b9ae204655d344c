import type { ReactNode } from 'react';
import { cellName } from '../../core/formats';
import type { Steering } from '../../core/outlook/steering';
import { stillFrame } from '../../core/playback';
import { describeSteering } from '../../core/words';
import { Board } from '../board/Board';
import styles from './SteeredGem.module.css';

/** One gem that the dealer steered: where it landed, and why. */
export function SteeredGem({ steering }: { readonly steering: Steering }): ReactNode {
  const { board, spawns } = steering.fill;
  const { cell } = spawns[steering.index];
  const still = stillFrame(board);
  const pieces = still.pieces.map((piece) =>
    piece.cell === cell ? { ...piece, steered: steering.kind } : piece,
  );
  return (
    <figure className={styles.figure}>
      <figcaption aria-live="polite">{describeSteering(steering)}</figcaption>
      <div className={styles.board}>
        <Board
          frame={{ ...still, pieces }}
          highlighted={[cell]}
          label={`The board as ${cellName(board, cell)} was filled`}
        />
      </div>
    </figure>
  );
}
