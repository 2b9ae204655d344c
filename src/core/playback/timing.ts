import type { Motion, Piece, Scene } from './scene';

/** Seconds, at normal speed. */
export const SECONDS = {
  swap: 0.17,
  swapBack: 0.32,
  clear: 0.18,
  bounce: 0.12,
  /** How long a clear's light stays in the air. */
  afterglow: 0.47,
  /** Points rise for this much longer than their link, so that nothing freezes while the next is set up. */
  handover: 0.1,
  /** The pause in which a reshuffle is announced, before its gems fly. */
  announce: 0.45,
  reshuffle: 0.6,
  /**
   * The flash limit: the least time between two clears, at any speed. Four then span over a
   * second, and thirteen over five.
   */
  betweenClears: 0.44,
  /** How long a cascade is drawn link by link. The rest of it is merged. */
  linkByLink: 4.6,
  merged: 1.3,
  /** While links are merged, the score and the combo count up no more often than this. */
  betweenCounts: 0.12,
} as const;

/** Under gravity, time grows with the square root of the distance. */
export const fallSeconds = (rows: number): number => 0.17 * Math.sqrt(rows);

/** When a motion starts within its scene. Gems fall once the cleared ones have burst. */
export function delayOf(
  { cell, motion }: Piece,
  { diff, schedule }: Pick<Scene, 'diff' | 'schedule'>,
): number {
  if (motion?.kind === 'reshuffle') return SECONDS.announce;
  if (schedule)
    return motion?.kind === 'clear' ? (schedule.cues.get(cell)?.leaves ?? 0) : schedule.drop;
  const waits = motion?.kind === 'fall' && diff?.kind === 'link' && diff.cleared.length > 0;
  return waits ? SECONDS.clear : 0;
}

export function durationOf(motion: Motion): number {
  return motion.kind === 'fall' ? fallSeconds(motion.rows) + SECONDS.bounce : SECONDS[motion.kind];
}

export function sceneSeconds(scene: Scene): number {
  const ends = scene.pieces.map((piece) =>
    piece.motion ? delayOf(piece, scene) + durationOf(piece.motion) : 0,
  );
  return Math.max(scene.schedule?.end ?? 0, ...ends);
}
