import { memo, type ReactNode } from 'react';
import { GAP, gridOf, type Board, type Cell } from '../../core/engine';
import { cellLabel } from '../../core/words';
import { classes } from '../ui/classes';
import styles from './Board.module.css';
import { cellAttributes, type Pointing } from './grid';

interface Props extends Pointing {
  readonly board: Board;
  readonly selected: Cell | null;
  readonly focused: Cell;
  readonly onFocus: (cell: Cell) => void;
}

/** The squares under the gems, which take the focus and the pointer. A cascade leaves them alone. */
export const Cells = memo(function Cells(props: Props): ReactNode {
  const { board, selected, focused, ...shared } = props;
  return gridOf(board).rows.map((cells, row) => (
    <div key={row} className={styles.row} role="row">
      {cells.map((cell) => (
        <Square
          key={cell}
          cell={cell}
          name={cellLabel(board, cell)}
          isGap={board.gems[cell] === GAP}
          isBare={board.gems[cell] !== GAP && !board.jelly?.[cell]}
          isSelected={cell === selected}
          isFocused={cell === focused}
          {...shared}
        />
      ))}
    </div>
  ));
});

interface SquareProps extends Pointing, Pick<Props, 'onFocus'> {
  readonly cell: Cell;
  readonly name: string;
  readonly isGap: boolean;
  /** Whether the velvet shows, with its checkers. */
  readonly isBare: boolean;
  readonly isSelected: boolean;
  readonly isFocused: boolean;
}

const Square = memo(function Square(props: SquareProps): ReactNode {
  const { cell, name, isGap, isBare, isSelected, isFocused, onFocus } = props;
  return (
    <div
      className={classes(styles.cell, !isGap && styles.tile, isBare && styles.bare)}
      role="gridcell"
      aria-label={name}
      aria-selected={isSelected}
      tabIndex={isFocused ? 0 : -1}
      {...cellAttributes(cell, props, onFocus)}
    />
  );
});
