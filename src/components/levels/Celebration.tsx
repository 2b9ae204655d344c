import type { ReactNode } from 'react';
import { range } from '../../core/engine';
import { starLandsAt } from '../../core/playback';
import { plural } from '../../core/words';
import { classOf, faceOf, GemStyles } from '../gems/pictures';
import { CountUp } from '../hud/CountUp';
import { classes, cssVariables } from '../ui/classes';
import { Icon, ICONS } from '../ui/Icon';
import styles from './Celebration.module.css';

interface Props {
  readonly stars: number;
  readonly praise: string;
  /** Shown as it ends, for a win that has been celebrated already. */
  readonly still?: boolean;
  /** The points for the spare moves. */
  readonly bonus?: number;
  /** What the win has earned, a line for each. */
  readonly rewards?: readonly string[];
  readonly children: ReactNode;
}

const SPARKS = 9;

/** Stars that land one by one, each in a spray of gems. */
export function Celebration({
  stars,
  praise,
  still,
  bonus,
  rewards = [],
  children,
}: Props): ReactNode {
  return (
    <div className={classes(styles.celebration, still && styles.still)}>
      <GemStyles />
      <div className={styles.stars} role="img" aria-label={`${stars} of 3 stars`}>
        {range(3).map((i) => (
          <span key={i} style={cssVariables({ lands: `${starLandsAt(i)}s` })}>
            {i < stars &&
              range(SPARKS).map((nth) => (
                <i
                  key={nth}
                  className={classOf(faceOf((nth + i) % 6))}
                  style={cssVariables({ turn: (nth + i / 3) / SPARKS, reach: 1 + (nth % 3) / 3 })}
                />
              ))}
            <svg viewBox="2 2 20 19">
              <path className={styles.socket} d={ICONS.star} />
            </svg>
            {i < stars && (
              <svg viewBox="2 2 20 19" className={styles.won}>
                <path d={ICONS.star} />
                <path
                  className={styles.facets}
                  d="M12 12.4V3.5L14.6 9zm0 0 8.6-2.6-4.4 4.1zm0 0 5.3 7.5L12 17zm0 0-5.3 7.5 1.1-6zm0 0L3.4 9.8l6-.8z"
                />
              </svg>
            )}
          </span>
        ))}
      </div>
      <p className={styles.praise}>{praise}</p>
      <p className={styles.line}>
        {children} {bonus && <b className={styles.bonus}>Bonus +{bonus}</b>}
      </p>
      {rewards.map((reward) => (
        <p
          key={reward}
          className={styles.reward}
          style={cssVariables({ lands: `${starLandsAt(stars)}s` })}
        >
          <Icon name="bomb" /> {reward}
        </p>
      ))}
    </div>
  );
}

interface BannerProps {
  readonly spareMoves: number;
  /** The bonus so far. */
  readonly points: number;
}

/** Counts up the bonus while the spare moves go off. */
export function BonusBanner({ spareMoves, points }: BannerProps): ReactNode {
  return (
    <p className={styles.banner}>
      {plural(spareMoves, 'spare move')}
      <b translate="no">
        +<CountUp value={points} countsAfter={0.3} />
      </b>
    </p>
  );
}
