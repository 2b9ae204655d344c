import type { Easing } from 'framer-motion';
import { animate } from 'framer-motion/dom/mini';
import { colOf, rowOf, type Cell, type Size } from '../../core/engine';
import { delayOf, durationOf, fallSeconds, bigMatchesOf } from '../../core/playback';
import type { Frame, Motion, Piece } from '../../core/playback';
import type { Seats } from './seating';

export interface Pace extends Pick<Frame, 'shape' | 'pieces' | 'diff' | 'schedule' | 'speed'> {
  /** Reduced motion: gems are set in place instead of traveling there. */
  readonly reducedMotion: boolean;
}

interface Path {
  readonly transform: string[];
  readonly times?: number[];
  readonly ease?: Easing | Easing[];
}

/** Distance grows with the square of time. */
export const GRAVITY: Easing = [0.333, 0, 0.667, 0.333];
export const AGAINST_GRAVITY: Easing = [0.333, 0.667, 0.667, 1];

/** In units of a cell, so that a resize needs no script. Browsers animate these off-thread. */
const placeAt = (col: number, row: number, scale = 1): string =>
  `translate(${col * 100}%, ${row * 100}%) scale(${scale})`;

/** A gem that bursts is drawn into the `center` of its big match, if it is part of one. */
function pathOf(size: Size, { cell }: Piece, motion: Motion, center = cell): Path {
  const [col, row] = [colOf(size, cell), rowOf(size, cell)];
  const home = placeAt(col, row);
  const toward = (other: number, share: number, scale = 1): string =>
    placeAt(
      col + (colOf(size, other) - col) * share,
      row + (rowOf(size, other) - row) * share,
      scale,
    );

  switch (motion.kind) {
    case 'swap':
      return { transform: [toward(motion.from, 1), home], ease: [0.3, 0, 0.2, 1] };
    case 'reshuffle':
      return {
        transform: [toward(motion.from, 1), toward(motion.from, 0.5, 0.7), home],
        ease: ['easeIn', 'easeOut'],
      };
    case 'swapBack':
      return {
        transform: [home, toward(motion.toward, 0.42), toward(motion.toward, -0.07), home],
        times: [0, 0.38, 0.8, 1],
        ease: ['easeOut', 'easeInOut', 'easeOut'],
      };
    case 'clear': {
      const into = motion.into ?? center;
      return {
        transform: [
          home,
          placeAt(col, row, 1.2),
          toward(into, 1, into === cell ? 0 : 0.5),
          placeAt(col, row, 0),
        ],
        times: [0, 0.3, 1, 1],
        ease: ['easeOut', 'easeIn', 'linear'],
      };
    }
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

/** Where a piece is drawn once its motion has ended, or been cut short. */
export function placeOf(size: Size, piece?: Piece): string {
  if (!piece) return placeAt(0, 0, 0);
  const { cell, motion } = piece;
  return placeAt(colOf(size, cell), rowOf(size, cell), motion?.kind === 'clear' ? 0 : 1);
}

/** Always explicit keyframes, so an interrupted motion cannot bend the next one. */
export function animatePiece(
  element: HTMLElement,
  piece: Piece,
  motion: Motion,
  pace: Pace,
  center?: Cell,
): () => void {
  const { shape, speed, reducedMotion } = pace;
  const { transform, ...curve } = pathOf(shape, piece, motion, center);
  const timing = { delay: delayOf(piece, pace) / speed, duration: durationOf(motion) / speed };
  const [start, end] = [transform[0], transform[transform.length - 1]];
  const fades = reducedMotion && motion.kind === 'clear';
  const cut = fades ? 1 : 0.1;
  const animation = reducedMotion
    ? animate(
        [element],
        { transform: [start, start, end, end], ...(fades && { opacity: [1, 0, 0, 1] }) },
        { ...timing, times: [0, cut, cut, 1] },
      )
    : animate([element], { transform }, { ...timing, ...curve });
  return () => animation.cancel();
}

/** Starts every motion of a frame. The function returned puts each piece at its place. */
export function animatePieces(elements: HTMLElement[], seats: Seats, pace: Pace): () => void {
  const centers = new Map(
    bigMatchesOf(pace).flatMap(({ runs, center }) =>
      runs.flat().map((cell) => [cell, center] as const),
    ),
  );
  const stops = seats.map(
    (piece, seat) =>
      piece?.motion &&
      animatePiece(elements[seat], piece, piece.motion, pace, centers.get(piece.cell)),
  );
  return () => stops.forEach((stop) => stop?.());
}
