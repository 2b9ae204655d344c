import type { ReactNode } from 'react';
import styles from './EditorLayout.module.css';

type Props = Readonly<Record<'bar' | 'board' | 'brushes' | 'winChance' | 'children', ReactNode>>;

/** All but the children fit the first screen. On a wide one, the board stays while they scroll. */
export function EditorLayout({ bar, board, brushes, winChance, children }: Props): ReactNode {
  return (
    <div className={styles.screen}>
      <div className={styles.layout}>
        <div className={styles.paintArea}>
          <div className={styles.bar}>{bar}</div>
          <div className={styles.board}>{board}</div>
          <div className={styles.brushes}>{brushes}</div>
        </div>
        <div className={styles.side}>
          <div className={styles.winChance}>{winChance}</div>
          <div className={styles.cards}>{children}</div>
        </div>
      </div>
    </div>
  );
}
