import { memo, type ReactNode } from 'react';
import { layoutOf, type Cell, type Gem, type Size } from '../../core/engine';
import { cellName, colorName } from '../../core/formats';
import styles from './Board.module.css';
import { cellAttributes, type Pointing } from './pointing';

interface Props extends Pointing {
  readonly size: Size;
  readonly gems: readonly Gem[];
  readonly selected: Cell | null;
  readonly focused: Cell;
  readonly onFocus: (cell: Cell) => void;
}

/** The squares under the gems, which take the focus and the pointer. A cascade leaves them alone. */
export const Cells = memo(function Cells(props: Props): ReactNode {
  const { size, gems, selected, focused, ...shared } = props;
  return layoutOf(size).rows.map((cells, row) => (
    <div key={row} className={styles.row} role="row">
      {cells.map((cell) => (
        <Square
          key={cell}
          cell={cell}
          name={`${cellName(size, cell)} ${colorName(gems[cell])}`}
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
  readonly isSelected: boolean;
  readonly isFocused: boolean;
}

const Square = memo(function Square(props: SquareProps): ReactNode {
  const { cell, name, isSelected, isFocused, onFocus } = props;
  return (
    <div
      className={styles.cell}
      role="gridcell"
      aria-label={name}
      aria-selected={isSelected}
      tabIndex={isFocused ? 0 : -1}
      {...cellAttributes(cell, props, onFocus)}
    />
  );
});
