import type { ReactNode } from 'react';
import { holesOf, type Board, type Hand } from '../../core/engine';
import { cellName } from '../../core/formats';
import { OddsBars } from '../explain/OddsBars';
import { GemIcon } from '../gems/GemIcon';
import { cssVariables } from '../ui/classes';
import styles from './SampleHole.module.css';

interface Props {
  readonly board: Board;
  /** For its first hole. */
  readonly hand?: Hand;
  /** Said in place of the odds. */
  readonly instead?: string;
}

/** A board with a hole, and a dealer's odds for it. */
export function SampleHole({ board, hand, instead }: Props): ReactNode {
  const [hole] = holesOf(board);
  return (
    <div className={styles.sample}>
      <div
        className={styles.board}
        style={cssVariables({ cols: board.cols })}
        role="img"
        aria-label={`A board with a hole in ${cellName(board, hole)}`}
      >
        {board.gems.map((gem, cell) =>
          cell === hole ? <b key={cell}>?</b> : <GemIcon key={cell} gem={gem} />,
        )}
      </div>
      {hand ? <OddsBars hand={hand} /> : <p>{instead}</p>}
    </div>
  );
}
