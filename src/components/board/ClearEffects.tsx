import type { CSSProperties, ReactNode } from 'react';
import { colOf, rowOf } from '../../core/engine';
import { delayOf, frameSeconds, pointsSeconds, SECONDS } from '../../core/playback';
import type { BigMatch, Frame, LinkDiff } from '../../core/playback';
import { classes, cssVariables } from '../ui/classes';
import { cellStyle } from './grid';
import { clustersOf } from './clusters';
import styles from './Effects.module.css';
import { FeatLight } from './FeatLight';

interface Props {
  readonly frame: Frame;
  readonly diff: LinkDiff;
  readonly matches: readonly BigMatch[];
  readonly reducedMotion: boolean;
  readonly showSteered: boolean;
}

/** Each effect is a layer to the browser, and in a big clear they only hide one another. */
const MOST = { splinters: 3, sweptSplinters: 6, matches: 2, points: 3 };

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** What a clear leaves in the air: splinters, the light of its big matches, its marks and its points. */
export function ClearEffects({
  frame,
  diff,
  matches,
  reducedMotion,
  showSteered,
}: Props): ReactNode {
  const { shape, pieces, speed, schedule } = frame;
  const after = (seconds: number): CSSProperties => ({ animationDelay: `${seconds / speed}s` });
  const bursting = pieces.filter(({ motion }) => motion?.kind === 'clear');
  const spacing = Math.ceil(
    bursting.length / (schedule?.sweep ? MOST.sweptSplinters : MOST.splinters),
  );
  const splintered = reducedMotion ? [] : bursting.filter((_, i) => i % spacing === 0);
  const steered = showSteered ? bursting.filter((piece) => piece.steered) : [];
  const apart = diff.points > 0 ? clustersOf(shape, diff.cleared) : [];
  const clusters = apart.length > MOST.points ? [diff.cleared] : apart;
  return (
    <div
      style={cssVariables({
        seconds: `${SECONDS.afterglow / speed}s`,
        'points-seconds': `${frameSeconds(frame) + SECONDS.handover}s`,
      })}
    >
      {splintered.map((piece) => (
        <div
          key={piece.id}
          className={`${styles.shards} shards-${piece.gem}`}
          style={{ ...cellStyle(shape, piece.cell), ...after(delayOf(piece, frame)) }}
        />
      ))}
      {!reducedMotion &&
        matches
          .slice(0, MOST.matches)
          .map((match) => <FeatLight key={match.center} size={shape} match={match} />)}
      {steered.length > 0 && (
        <div className={styles.lingering}>
          {steered.map(({ id, cell, steered }) => (
            <i key={id} className={classes(styles.spot, steered)} style={cellStyle(shape, cell)} />
          ))}
        </div>
      )}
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
            className={classes(styles.points, !reducedMotion && styles.rising)}
            style={{ animationDelay: `${pointsSeconds(frame)}s` }}
          >
            +{Math.round((diff.points / diff.cleared.length) * cells.length)}
          </span>
        </div>
      ))}
    </div>
  );
}
