import type { ReactNode } from 'react';
import { colOf, CRATE, GAP, PRISM, range, rowOf, STONE } from '../../core/engine';
import type { Board, Cell } from '../../core/engine';
import type { Level } from '../../core/levels';
import styles from './Silhouette.module.css';

const KINDS = ['plain', 'jelly', 'thick', 'crate', 'stone', 'lock', 'special'] as const;

function kindAt(board: Board | undefined, cell: Cell): (typeof KINDS)[number] | undefined {
  const [gem, mark = 'plain', jelly] = [
    board?.gems[cell],
    board?.marks?.[cell],
    board?.jelly?.[cell],
  ];
  if (gem === GAP) return undefined;
  if (gem === CRATE) return 'crate';
  if (gem === STONE) return 'stone';
  if (mark === 'lock') return 'lock';
  if (gem === PRISM || mark !== 'plain') return 'special';
  return jelly ? (jelly > 1 ? 'thick' : 'jelly') : 'plain';
}

/** Small boards are drawn smaller, up to a point. */
const LEAST_SIDE = 8;

/** A level's shape and what stands in it, in a square as wide as its parent. It needs velvet behind it. */
export function Silhouette({
  level,
}: {
  readonly level: Pick<Level, 'rules' | 'board'>;
}): ReactNode {
  const { rules, board } = level;
  const side = Math.max(LEAST_SIDE, rules.cols, rules.rows);
  const cells = range(rules.cols * rules.rows);
  return (
    <svg
      className={styles.silhouette}
      viewBox={`${(rules.cols - side) / 2} ${(rules.rows - side) / 2} ${side} ${side}`}
      aria-hidden
    >
      {KINDS.map((kind) => {
        const squares = cells
          .filter((cell) => kindAt(board, cell) === kind)
          .map((cell) => `M${colOf(rules, cell) + 0.2} ${rowOf(rules, cell) + 0.2}h.6v.6h-.6z`);
        return (
          squares.length > 0 && <path key={kind} className={styles[kind]} d={squares.join('')} />
        );
      })}
    </svg>
  );
}
