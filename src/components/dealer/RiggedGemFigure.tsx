import { useState, type ReactNode } from 'react';
import { scan } from '../../core/engine';
import { cellName } from '../../core/formats';
import type { RiggedGem } from '../../core/rigging/riggedGems';
import { stillFrame } from '../../core/playback';
import { describeRiggedGem } from '../../core/words';
import { Board } from '../board/Board';
import { IconButton } from '../ui/Button';
import { Note, Row } from '../ui/Layout';
import styles from './RiggedGemFigure.module.css';

/** One gem that the dealer rigged: where it landed, and why. */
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

/** Some rigged gems, one at a time. */
export function RiggedGems({ gems }: { readonly gems: readonly RiggedGem[] }): ReactNode {
  const [shown, setShown] = useState(0);
  return (
    <>
      <RiggedGemFigure gem={gems[shown]} />
      {gems.length > 1 && (
        <Row spread>
          <IconButton
            variant="plain"
            icon="previous"
            label="Previous gem"
            disabled={shown === 0}
            onClick={() => setShown(shown - 1)}
          />
          <Note>
            Gem {shown + 1} of {gems.length}
          </Note>
          <IconButton
            variant="plain"
            icon="next"
            label="Next gem"
            disabled={shown === gems.length - 1}
            onClick={() => setShown(shown + 1)}
          />
        </Row>
      )}
    </>
  );
}
