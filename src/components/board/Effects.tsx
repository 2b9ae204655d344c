import { AnimatePresence } from 'framer-motion';
import * as m from 'framer-motion/m';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { areNeighbors, colOf, rowOf, type Cell, type Size } from '../../core/engine';
import {
  bigMatchesOf,
  clearsGems,
  delayOf,
  frameSeconds,
  pointsSeconds,
} from '../../core/playback';
import { SECONDS, type BigMatch, type Frame, type LinkDiff } from '../../core/playback';
import { classOf } from '../gems/pictures';
import { classes, cssVariables } from '../ui/classes';
import { Combo } from './Combo';
import styles from './Effects.module.css';
import { cellStyle } from './grid';

interface Props {
  readonly frame: Frame;
  readonly reducedMotion: boolean;
  readonly showSteered: boolean;
  /** What the plaque calls the link, in place of its big match. */
  readonly title?: string;
}

const MATCH_NAMES: Record<BigMatch['kind'], string> = {
  four: 'Four in a row',
  five: 'Five in a row!',
  ell: 'L shape',
  tee: 'T shape',
  cross: 'A cross!',
};

/** All that floats above the gems while a diff plays. */
export const Effects = memo(function Effects({
  frame,
  reducedMotion,
  showSteered,
  title,
}: Props): ReactNode {
  const { diff, beat, merged = false } = frame;
  const link = diff?.kind === 'link' && clearsGems(frame) && diff;
  const matches = link && !link.arcade && !merged ? bigMatchesOf(frame) : [];
  const name = title ?? (matches[0] && MATCH_NAMES[matches[0].kind]);
  return (
    <div className={styles.layer} aria-hidden>
      {link && !merged && (
        <ClearEffects key={beat} diff={link} {...{ frame, matches, reducedMotion, showSteered }} />
      )}
      <AnimatePresence>
        {link && link.points > 0 && (link.link > 1 || name) && (
          <Combo diff={link} name={name} still={reducedMotion || merged} />
        )}
      </AnimatePresence>
      {diff?.kind === 'reshuffle' && (
        <m.div
          className={styles.banner}
          animate={{ opacity: [0, 1] }}
          transition={{ duration: 0.2 }}
        >
          No swaps left
          <small>
            Reshuffling{diff.recolored.length > 0 && `, with ${diff.recolored.length} recolored`}
          </small>
        </m.div>
      )}
    </div>
  );
});

/** Splits cells into the groups that touch. */
function clustersOf(size: Size, cells: readonly Cell[]): Cell[][] {
  return cells.reduce<Cell[][]>((clusters, cell) => {
    const touches = (cluster: Cell[]): boolean =>
      cluster.some((other) => areNeighbors(size, [cell, other]));
    const joined = [...clusters.filter(touches).flat(), cell];
    return [...clusters.filter((cluster) => !touches(cluster)), joined];
  }, []);
}

interface ClearProps {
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
function ClearEffects({ frame, diff, matches, reducedMotion, showSteered }: ClearProps): ReactNode {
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
          className={classes(styles.shards, classOf(`shards-${piece.gem}`))}
          style={{ ...cellStyle(shape, piece.cell), ...after(delayOf(piece, frame)) }}
        />
      ))}
      {!reducedMotion &&
        matches
          .slice(0, MOST.matches)
          .map((match) => <MatchLight key={match.center} size={shape} match={match} />)}
      {steered.length > 0 && (
        <div className={styles.lingering}>
          {steered.map(({ id, cell, steered }) => (
            <i
              key={id}
              className={classes(styles.spot, steered && classOf(steered))}
              style={cellStyle(shape, cell)}
            />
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

interface LightProps {
  readonly size: Size;
  readonly match: BigMatch;
}

/** A thin gleam along each run. A ring spreads from where runs meet, and a five gets a star. */
function MatchLight({ size, match: { kind, runs, center } }: LightProps): ReactNode {
  return (
    <>
      {runs.map((run) => {
        const [first, last] = [run[0], run[run.length - 1]];
        const isAcross = rowOf(size, first) === rowOf(size, last);
        const [col, row] = [colOf, rowOf].map((of) => (of(size, first) + of(size, last)) / 2);
        return (
          <i
            key={`${first} ${last}`}
            className={classes(styles.light, styles.gleam)}
            style={cssVariables({
              col,
              row,
              length: run.length,
              turn: isAcross ? '0deg' : '90deg',
            })}
          />
        );
      })}
      {kind !== 'four' && (
        <i
          className={classes(styles.light, kind === 'five' ? styles.star : styles.ring)}
          style={cellStyle(size, center)}
        />
      )}
    </>
  );
}
