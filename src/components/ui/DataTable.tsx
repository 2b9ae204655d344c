import type { ReactNode } from 'react';
import styles from './DataTable.module.css';

interface Props {
  readonly label: string;
  readonly head: readonly string[];
  /** The first cell of each row names it. */
  readonly rows: readonly (readonly ReactNode[])[];
}

/** Figures in rows. It scrolls sideways, by keyboard too, where it is wider than the screen. */
export function DataTable({ label, head, rows }: Props): ReactNode {
  return (
    <div
      className={styles.scroll}
      role="group"
      aria-label={label}
      tabIndex={head.length > 3 ? 0 : undefined}
    >
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {head.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
