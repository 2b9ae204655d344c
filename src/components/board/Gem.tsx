import type { Easing, TargetAndTransition } from 'framer-motion';
import * as m from 'framer-motion/m';
import { createContext, memo, useContext, type ReactNode } from 'react';
import type { Mark, Size } from '../../core/engine';
import { fallSeconds, SECONDS, type Piece } from '../../core/playback';
import { classOf, lookOf } from '../gems/pictures';
import { classes, cssVariables } from '../ui/classes';
import styles from './Gem.module.css';
import { spotOf, type Spot } from './grid';

interface Path {
  readonly from: Spot;
  readonly to: Spot;
  /** In seconds. */
  readonly timing: { readonly delay: number; readonly duration: number };
}

/** What a diff makes one gem do. */
export interface GemMove {
  /** Such as "fall 12". With the diff's number in it, the same move twice in a row plays twice. */
  readonly label: string;
  readonly variant: TargetAndTransition;
}

/** Distance grows with the square of time. */
export const GRAVITY: Easing = [0.333, 0, 0.667, 0.333];
export const AGAINST_GRAVITY: Easing = [0.333, 0.667, 0.667, 1];

/** At this opacity, no gem is brighter than the tray by as much as a flash needs. */
const FAINT = 0.2;

/** The share of a fall's time after which the gem lands. */
const landingOf = (rows: number): number =>
  fallSeconds(rows) / (fallSeconds(rows) + SECONDS.bounce);

/** How many cells a gem bounces after a fall. */
export const reboundOf = (rows: number): number => 0.06 * Math.sqrt(rows);

/** A whole `transform` runs on the compositor. It is in cells, so it holds at any size. */
const at = ({ x, y }: Spot, scale = 1): string =>
  `translate(${x * 100}%, ${y * 100}%) scale(${scale})`;

const along = (from: Spot, to: Spot, share: number): Spot => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * Every way in which a gem moves, but for what a special does, which is in `arcade/piecePoses.ts`.
 * How long each takes is in `core/playback/timing.ts`.
 * Each names its first keyframe, so that a move that was cut short cannot bend the next.
 */
export const VARIANTS = {
  /** It overshoots, and settles for as long as a slow phone takes to set up the first clear. */
  swap: ({ from, to, timing }: Path): TargetAndTransition => ({
    transform: [at(from), at(along(from, to, 1.05)), at(to)],
    transition: { duration: 2 * timing.duration, ease: [[0.3, 0, 0.2, 1], 'easeInOut'] },
  }),

  swapBack: ({ from, to, timing }: Path): TargetAndTransition => ({
    transform: [at(from), at(along(from, to, 0.42)), at(along(from, to, -0.07)), at(from)],
    transition: { ...timing, times: [0, 0.38, 0.8, 1], ease: ['easeOut', 'easeInOut', 'easeOut'] },
  }),

  /** It swells and vanishes. In a big match it is drawn into the center as it goes. */
  clear: ({ from, to, timing }: Path): TargetAndTransition => ({
    transform: [
      at(from),
      at(from, 1.2),
      at(to, from.x === to.x && from.y === to.y ? 0 : 0.5),
      at(from, 0),
    ],
    transition: { ...timing, times: [0, 0.3, 1, 1], ease: ['easeOut', 'easeIn', 'linear'] },
  }),

  /** It drops and bounces once. A gem that spawns falls from above the board's edge. */
  fall({ from, to, timing }: Path): TargetAndTransition {
    const rows = to.y - from.y;
    const lands = landingOf(rows);
    return {
      transform: [at(from), at(to), at({ x: to.x, y: to.y - reboundOf(rows) }), at(to)],
      transition: {
        ...timing,
        times: [0, lands, (lands + 1) / 2, 1],
        ease: [GRAVITY, AGAINST_GRAVITY, GRAVITY],
      },
    };
  },

  /** In a heavy fall it is faint until it has landed, so that what it passes does not flicker. */
  fallFaint({ from, to, timing }: Path): TargetAndTransition {
    const lands = landingOf(to.y - from.y);
    return {
      transform: [at(from), at(from), at(to), at(to)],
      opacity: [1, FAINT, FAINT, 1],
      transition: {
        ...timing,
        times: [0, lands / 4, lands, 1],
        ease: ['easeOut', GRAVITY, 'easeOut'],
      },
    };
  },

  reshuffle: ({ from, to, timing }: Path): TargetAndTransition => ({
    transform: [at(from), at(along(from, to, 0.5), 0.7), at(to)],
    transition: { ...timing, ease: ['easeIn', 'easeOut'] },
  }),

  // With reduced motion, a gem jumps to its cell or fades in it.
  jump: ({ from, to, timing }: Path): TargetAndTransition => ({
    transform: [at(from), at(from), at(to), at(to)],
    transition: { ...timing, times: [0, 0.1, 0.1, 1] },
  }),
  fade: ({ from, timing }: Path): TargetAndTransition => ({
    transform: [at(from), at(from), at(from, 0), at(from, 0)],
    opacity: [1, 0, 0, 1],
    transition: { ...timing, times: [0, 1, 1, 1] },
  }),
};

/** Lets another site draw the gems. Where it gives nothing, ours is drawn. */
export const RenderGem = createContext<
  ((piece: { gem: number; mark: Mark }) => ReactNode) | undefined
>(undefined);

interface FaceProps {
  readonly piece?: Piece;
  readonly showSteered: boolean;
  readonly pose?: 'lifted' | 'hinted';
  readonly numbered?: boolean;
}

/** What a gem looks like. It fills its parent. */
export function GemFace({ piece, showSteered, pose, numbered }: FaceProps): ReactNode {
  const renderGem = useContext(RenderGem);
  const own = piece && renderGem?.({ gem: piece.gem, mark: piece.mark ?? 'plain' });
  const look = piece && !own && classOf(lookOf(piece, showSteered));
  return (
    <div className={classes(styles.face, look, pose && styles[pose])}>
      {own}
      {numbered && piece && <span className={styles.number}>{piece.gem}</span>}
    </div>
  );
}

export interface GemProps extends FaceProps {
  readonly size: Size;
  /** Without one the element is a spare, and shows nothing. */
  readonly piece?: Piece;
  /** The element's latest move. It stays once it is over, which spares framer-motion a second start. */
  readonly move?: GemMove;
  readonly isMoving: boolean;
}

export const Gem = memo(function Gem(props: GemProps): ReactNode {
  const { size, piece, move, isMoving, numbered, showSteered, pose } = props;
  const stays = piece !== undefined && piece.motion?.kind !== 'clear';
  const place = at(spotOf(size, piece?.cell ?? 0), stays ? 1 : 0);
  return (
    <m.div
      variants={move && { [move.label]: move.variant }}
      animate={move?.label}
      // For the opacity that an earlier move may have left.
      transition={{ duration: 0 }}
      style={{ ...cssVariables({ place }), opacity: 1 }}
      className={classes(styles.piece, !isMoving && styles.resting)}
      data-gem={stays ? piece.gem : undefined}
      data-mark={piece?.mark === 'plain' ? undefined : piece?.mark}
      data-steered={showSteered ? piece?.steered : undefined}
    >
      <GemFace {...{ piece, showSteered, pose, numbered }} />
    </m.div>
  );
});
