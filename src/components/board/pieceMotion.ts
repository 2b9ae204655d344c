import type { Easing, TargetAndTransition } from 'framer-motion';
import { colOf, rowOf, type Size } from '../../core/engine';
import { durationOf, fallSeconds, type Motion, type Piece } from '../../core/playback';

export interface Pace {
  /** Seconds to wait, at normal speed. */
  readonly delay: number;
  readonly speed: number;
  /** Reduced motion: gems are set in place instead of traveling there. */
  readonly calm: boolean;
}

interface Path {
  readonly transform: string[];
  readonly times?: number[];
  readonly ease?: Easing | Easing[];
}

/** Distance grows with the square of time. */
const GRAVITY: Easing = [0.333, 0, 0.667, 0.333];
const AGAINST_GRAVITY: Easing = [0.333, 0.667, 0.667, 1];

/** In units of a cell, so that a resize needs no script. Browsers animate these off-thread. */
export const placeAt = (col: number, row: number, scale = 1): string =>
  `translate(${col * 100}%, ${row * 100}%) scale(${scale})`;

function pathOf(size: Size, { cell }: Piece, motion: Motion): Path {
  const [col, row] = [colOf(size, cell), rowOf(size, cell)];
  const home = placeAt(col, row);
  const toward = (other: number, share: number, scale = 1): string =>
    placeAt(
      col + (colOf(size, other) - col) * share,
      row + (rowOf(size, other) - row) * share,
      scale,
    );

  switch (motion.kind) {
    case 'glide':
      return { transform: [toward(motion.from, 1), home], ease: [0.3, 0, 0.2, 1] };
    case 'fly':
      return {
        transform: [toward(motion.from, 1), toward(motion.from, 0.5, 0.7), home],
        ease: ['easeIn', 'easeOut'],
      };
    case 'nudge':
      return {
        transform: [home, toward(motion.toward, 0.42), toward(motion.toward, -0.07), home],
        times: [0, 0.38, 0.8, 1],
        ease: ['easeOut', 'easeInOut', 'easeOut'],
      };
    case 'burst':
      return {
        transform: [home, placeAt(col, row, 1.25), placeAt(col, row, 0)],
        times: [0, 0.4, 1],
        ease: ['easeOut', 'easeIn'],
      };
    case 'fall': {
      const landing = fallSeconds(motion.rows) / durationOf(motion);
      const rebound = placeAt(col, row - 0.06 * Math.sqrt(motion.rows));
      return {
        transform: [placeAt(col, row - motion.rows), home, rebound, home],
        times: [0, landing, (landing + 1) / 2, 1],
        ease: [GRAVITY, AGAINST_GRAVITY, GRAVITY],
      };
    }
  }
}

/** Where a piece is drawn before its motion starts. */
export function startOf(size: Size, piece: Piece): string {
  return piece.motion
    ? pathOf(size, piece, piece.motion).transform[0]
    : placeAt(colOf(size, piece.cell), rowOf(size, piece.cell));
}

/** Always explicit keyframes, so an interrupted motion cannot bend the next one. */
export function targetOf(size: Size, piece: Piece, pace: Pace): TargetAndTransition {
  const { motion } = piece;
  if (!motion) return { transform: startOf(size, piece), transition: { duration: 0 } };

  const { transform, ...curve } = pathOf(size, piece, motion);
  const timing = { delay: pace.delay / pace.speed, duration: durationOf(motion) / pace.speed };
  if (!pace.calm) return { transform, transition: { ...timing, ...curve } };

  if (motion.kind === 'burst') return { opacity: [1, 0], transition: timing };
  const [start, home] = [transform[0], transform[transform.length - 1]];
  return {
    transform: [start, start, home, home],
    transition: { ...timing, times: [0, 0.1, 0.1, 1] },
  };
}
