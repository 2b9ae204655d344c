import type { ReactNode } from 'react';
import styles from './ReplayLayout.module.css';

interface Props {
  readonly title: string;
  readonly back?: ReactNode;
  readonly score: number;
  /** A level's goal, over the board. */
  readonly goal?: ReactNode;
  readonly board: ReactNode;
  readonly caption: string;
  readonly controls: ReactNode;
  /** Cards, beside the board or below it. */
  readonly children: ReactNode;
}

export function ReplayLayout(props: Props): ReactNode {
  const { title, back, score, goal, board, caption, controls, children } = props;
  return (
    <div className={styles.screen}>
      <div className={styles.layout}>
        <div className={styles.stage}>
          <div className={styles.heading}>
            <h1>{title}</h1>
            {back}
            <output aria-label="Score" aria-live="off">
              {score}
            </output>
          </div>
          {goal && <div className={styles.goal}>{goal}</div>}
          <div className={styles.board}>{board}</div>
          <p aria-live="polite">{caption}</p>
          {controls}
        </div>
        <div className={styles.cards}>{children}</div>
      </div>
    </div>
  );
}
