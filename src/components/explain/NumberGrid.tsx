import { useState, type ReactNode } from 'react';
import { GAP, gridOf, range, type Board, type Cell, type Gem } from '../../core/engine';
import { columnName } from '../../core/formats';
import { lettersAt, type Sign } from '../../core/words';
import { cellAttributes, onGridKey, sizeStyle, type Pointing } from '../board/grid';
import { CUTS } from '../gems/cuts';
import { cssVariables } from '../ui/classes';
import styles from './NumberGrid.module.css';

interface Props extends Pointing {
  readonly board: Board;
  /** The run counter, where the scan is passing. */
  readonly counts?: ReadonlyMap<Cell, number>;
  /** What the scan has flagged so far. */
  readonly flags?: readonly boolean[];
  /** For a board of another game, whose numbers are not our gems. */
  readonly lookOf?: (gem: Gem) => { readonly text: string; readonly tint: string };
  /** By a tap, Enter or Space. */
  readonly onPick?: (cell: Cell) => void;
}

/** The board as the engine sees it. */
export function NumberGrid(props: Props): ReactNode {
  const { board, counts, flags, lookOf, onPick, ...pointing } = props;
  const [lastFocused, setFocused] = useState<Cell>(0);
  const focused = Math.min(lastFocused, board.gems.length - 1);
  return (
    <div className={styles.fit} style={sizeStyle(board)}>
      <table
        className={styles.table}
        aria-label="Numbers"
        translate="no"
        onKeyDown={(event) =>
          onGridKey(event, { size: board, focused, input: onPick && { tap: onPick } })
        }
      >
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">Row</span>
            </th>
            {range(board.cols).map((col) => (
              <th key={col} scope="col">
                {columnName(col)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {gridOf(board).rows.map((cells, row) => (
            <tr key={row}>
              <th scope="row">{row + 1}</th>
              {cells.map((cell) => (
                <td
                  key={cell}
                  style={cssVariables({
                    tint:
                      lookOf?.(board.gems[cell]).tint ??
                      CUTS[board.gems[cell]]?.tones[1] ??
                      'transparent',
                  })}
                  onClick={onPick && (() => onPick(cell))}
                  tabIndex={cell === focused ? 0 : -1}
                  data-count={counts?.get(cell)}
                  data-flagged={flags?.[cell] || undefined}
                  data-hole={board.gems[cell] < 0 || undefined}
                  data-gap={board.gems[cell] === GAP || undefined}
                  {...cellAttributes(cell, pointing, setFocused)}
                >
                  {lookOf ? (
                    lookOf(board.gems[cell]).text
                  ) : lettersAt(board, cell) ? (
                    <span>
                      {board.gems[cell]}
                      <small>{lettersAt(board, cell)}</small>
                    </span>
                  ) : (
                    board.gems[cell]
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** What the numbers below zero and the letters stand for. */
export function NumberKey({ signs }: { readonly signs: readonly Sign[] }): ReactNode {
  return (
    <ul className={styles.key} aria-label="Key to the numbers">
      {signs.map(([sign, meaning]) => (
        <li key={sign}>
          <b translate="no">{sign}</b> {meaning}
        </li>
      ))}
    </ul>
  );
}
