import type { ReactNode } from 'react';
import { scan } from '../../core/engine';
import { cellName } from '../../core/formats';
import type { RiggedGem } from '../../core/rigging/riggedGems';
import { stillFrame } from '../../core/playback';
import { describeRiggedGem } from '../../core/words';
import { Board } from '../board/Board';
import styles from './RiggedGemFigure.module.css';

/** One gem that the dealer steered: where it landed, and why. */
export function RiggedGemFigure({ gem }: { readonly gem: RiggedGem }): ReactNode {
  return (
    <figure className={styles.figure}>
      <figcaption aria-live="polite">{describeRiggedGem(gem)}</figcaption>
      <div className={styles.board}>
        <RiggedGemBoard gem={gem} />
      </div>
    </figure>
  );
}

/** The board as that gem landed, with the others dimmed and its match outlined. */
export function RiggedGemBoard({ gem }: { readonly gem: RiggedGem }): ReactNode {
  const { board, spawns } = gem.fill;
  const { cell } = spawns[gem.index];
  const match = scan(board)
    .runs.filter((run) => run.includes(cell))
    .flat();
  const still = stillFrame(board);
  const pieces = still.pieces.map((piece) =>
    piece.cell === cell ? { ...piece, steered: gem.kind } : piece,
  );
  return (
    <div className={styles.dimmed}>
      <Board
        frame={{ ...still, pieces }}
        highlighted={[cell, ...match]}
        label={`The board as ${cellName(board, cell)} was filled`}
      />
    </div>
  );
}
