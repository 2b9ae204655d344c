import type { ReactNode } from 'react';
import { CountUp } from '../hud/CountUp';
import { classes } from '../ui/classes';
import { Icon } from '../ui/Icon';
import styles from './LevelHud.module.css';

interface Props {
  readonly title: string;
  /** A word beside the title, such as "What if". */
  readonly badge?: ReactNode;
  readonly back: { readonly label: string; readonly run: () => void };
  /** Ends the game early. */
  readonly quit?: ReactNode;
  readonly movesLeft: number;
  readonly score: number;
  /** A friend's score. */
  readonly beat?: number;
  /** Given while a move plays: the seconds before the score climbs. */
  readonly countsAfter?: number;
  /** The goal. */
  readonly children: ReactNode;
}

const FEW_MOVES = 5;

/** A level's scoreboard: first the goal, then the moves, and the score last. */
export function LevelHud(props: Props): ReactNode {
  const { title, badge, back, quit, movesLeft, score, beat, countsAfter, children } = props;
  return (
    <div className={styles.hud}>
      <div className={styles.top}>
        <button type="button" onClick={back.run}>
          <Icon name="previous" />
          {back.label}
        </button>
        <h1>{title}</h1>
        {badge}
        {quit}
      </div>
      <div className={styles.plate}>
        <div className={styles.goal}>{children}</div>
        <dl>
          <div className={classes(styles.moves, movesLeft <= FEW_MOVES && styles.few)}>
            <dt>Moves left</dt>
            <dd>{movesLeft}</dd>
          </div>
          <div className={styles.score}>
            <dt aria-hidden>Score</dt>
            <dd>
              <output aria-label="Score" aria-live="off" translate="no">
                <CountUp value={score} countsAfter={countsAfter} />
              </output>
            </dd>
          </div>
          {beat !== undefined && (
            <div className={styles.score}>
              <dt>To beat</dt>
              <dd>{beat}</dd>
            </div>
          )}
        </dl>
      </div>
    </div>
  );
}
