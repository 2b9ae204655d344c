import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { colOf, rowOf } from '../../core/engine';
import { frameSeconds, type Frame, type LinkDiff } from '../../core/playback';
import { cssVariables } from '../ui/classes';
import { cellStyle } from './cellStyle';
import { clustersOf } from './clusters';
import styles from './Effects.module.css';

interface Props {
  readonly frame: Frame;
  readonly diff: LinkDiff;
  readonly calm: boolean;
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** The splinters of each cleared gem, and the points that float up from each clear. */
export function ClearEffects({ frame, diff, calm }: Props): ReactNode {
  const { shape, pieces } = frame;
  const duration = Math.max(frameSeconds(frame), 0.45 / frame.speed);
  const bursting = calm ? [] : pieces.filter(({ motion }) => motion?.kind === 'burst');
  const clusters = diff.points > 0 ? clustersOf(shape, diff.cleared) : [];
  return (
    <>
      {bursting.map(({ id, gem, cell }) => (
        <div key={id} className={styles.spot} style={cellStyle(shape, cell)}>
          <div
            className={`${styles.shards} shards-${gem}`}
            style={{ animationDuration: `${0.42 / frame.speed}s` }}
          />
        </div>
      ))}
      {clusters.map((cells) => (
        <div
          key={cells[0]}
          className={styles.spot}
          style={cssVariables({
            col: mean(cells.map((cell) => colOf(shape, cell))),
            row: mean(cells.map((cell) => rowOf(shape, cell))),
          })}
        >
          <m.span
            className={styles.points}
            initial={{ opacity: 0 }}
            animate={{
              opacity: [0, 1, 1, 0],
              ...(!calm && { transform: RISE }),
            }}
            transition={{ duration, times: [0, 0.15, 0.8, 1], ease: 'linear' }}
          >
            +{(diff.points / diff.cleared.length) * cells.length}
          </m.span>
        </div>
      ))}
    </>
  );
}

const RISE = [
  'translateY(10%) scale(0.5)',
  'translateY(-15%) scale(1.1)',
  'translateY(-70%) scale(1)',
  'translateY(-85%) scale(1)',
];
