import type { Easing, TargetAndTransition } from 'framer-motion';
import type { Cell, Size } from '../../../core/engine';
import { spotOf, type Spot } from '../grid';

/** How something stands at one moment. What a pose leaves out stays as in the pose before. */
export interface Pose extends Partial<Spot> {
  /** Seconds into the link, at normal speed. */
  readonly at: number;
  readonly scale?: number;
  /** A further scale along its own width. */
  readonly stretch?: number;
  readonly degrees?: number;
  readonly opacity?: number;
  /** How it gets here. */
  readonly ease?: Easing;
}

/** In cells. */
export interface Box {
  readonly wide: number;
  readonly tall: number;
}

/** A short-lived picture that moves by transform and opacity alone. */
export interface Spark extends Partial<Box> {
  /** Its classes. */
  readonly look: string;
  readonly color?: string;
  readonly poses: readonly Pose[];
}

export function middleOf(size: Size, cells: readonly Cell[]): Spot {
  const [a, b] = [cells[0], cells[cells.length - 1]].map((cell) => spotOf(size, cell));
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** The spot that lies so many cells beyond `spot`, seen from `center`. */
export function beyond(center: Spot, spot: Spot, cells: number): Spot {
  const [dx, dy] = [spot.x - center.x, spot.y - center.y];
  const share = cells / (Math.hypot(dx, dy) || 1);
  return { x: spot.x + dx * share, y: spot.y + dy * share };
}

/** What takes an element at the board's top left through its poses. It waits in the first. */
export function keyframesOf(
  poses: readonly Pose[],
  speed: number,
  { wide = 1, tall = 1 }: Partial<Box> = {},
): TargetAndTransition {
  let last = { at: -1, x: 0, y: 0, scale: 1, stretch: 1, degrees: 0, opacity: 1 };
  // Of two keyframes at the very start, a browser would wait in the second.
  const whole = poses.map(
    (pose) => (last = { ...last, ...pose, at: Math.max(pose.at, last.at + 0.001) }),
  );
  const percent = (middle: number, extent: number): number => (100 * (middle + 0.5)) / extent - 50;
  const transform = whole.map(
    ({ x, y, scale, stretch, degrees }) =>
      `translate(${percent(x, wide)}%, ${percent(y, tall)}%) rotate(${degrees}deg) scale(${scale * stretch}, ${scale})`,
  );
  const fades = whole.some(({ opacity }) => opacity < 1);
  const [start, seconds] = [poses[0].at, last.at - poses[0].at];
  return {
    transform,
    ...(fades && { opacity: whole.map(({ opacity }) => opacity) }),
    transition: {
      delay: start / speed,
      duration: seconds / speed,
      times: whole.map(({ at }) => (at - start) / seconds),
      ease: poses.slice(1).map(({ ease = 'linear' }) => ease),
    },
  };
}
