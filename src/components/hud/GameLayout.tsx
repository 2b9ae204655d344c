import type { ReactNode } from 'react';
import type { Size } from '../../core/engine';
import { classes, cssVariables } from '../ui/classes';
import styles from './GameLayout.module.css';

interface Props {
  readonly size: Size;
  readonly scoreboard: ReactNode;
  readonly board: ReactNode;
  /** One line about what to do, or what just happened. */
  readonly message: ReactNode;
  readonly slider?: ReactNode;
  readonly actions: ReactNode;
  /** A third column on a desktop. On a phone it takes the place of the message and actions. */
  readonly panel?: ReactNode;
  /** Held upright, the scoreboard and the actions keep to the edges, whatever the board's shape. */
  readonly pinned?: boolean;
}

/** Fits a whole game on the screen, at any size and held either way. */
export function GameLayout(props: Props): ReactNode {
  const { size, scoreboard, board, message, slider, actions, panel, pinned } = props;
  return (
    <div className={styles.screen}>
      <div
        className={classes(styles.layout, panel ? styles.withPanel : pinned && styles.pinned)}
        style={cssVariables({ ratio: size.cols / size.rows })}
      >
        <div className={styles.scoreboard}>{scoreboard}</div>
        <div className={styles.board}>{board}</div>
        <div className={styles.message}>
          <div>{message}</div>
        </div>
        {slider && <div className={styles.slider}>{slider}</div>}
        <div className={styles.actions}>{actions}</div>
        {panel && <div className={styles.panel}>{panel}</div>}
      </div>
    </div>
  );
}
