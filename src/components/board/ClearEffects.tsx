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

/** Each ring is a layer to the browser, and in a big clear they only hide one another. */
const MOST_SPLINTERED = 6;

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** The splinters of cleared gems, and the points that float up from each clear. */
export function ClearEffects({ frame, diff, calm }: Props): ReactNode {
  const { shape, pieces } = frame;
  const duration = Math.max(frameSeconds(frame), 0.45 / frame.speed);
  const spacing = Math.ceil(diff.cleared.length / MOST_SPLINTERED);
  const bursting = pieces.filter(({ motion }) => motion?.kind === 'burst');
  const splintered = calm ? [] : bursting.filter((_, i) => i % spacing === 0);
  const clusters = diff.points > 0 ? clustersOf(shape, diff.cleared) : [];
  return (
    <>
      {splintered.map(({ id, gem, cell }) => (
        <div
          key={id}
          className={`${styles.shards} shards-${gem}`}
          style={{ ...cellStyle(shape, cell), animationDuration: `${0.42 / frame.speed}s` }}
        />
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
          <span
            className={styles.points}
            style={{ animationDuration: `${duration}s`, animationName: calm ? 'none' : undefined }}
          >
            +{(diff.points / diff.cleared.length) * cells.length}
          </span>
        </div>
      ))}
    </>
  );
}
