import type { Board } from '../engine';
import type { Diff } from './diff';
import { applyDiff, sceneOf, type Scene } from './scene';
import { sceneSeconds, SECONDS } from './timing';

/** A scene, with the score that it shows and how fast it plays. */
export interface Frame extends Scene {
  readonly score: number;
  /** 1 is normal speed. */
  readonly speed: number;
  /** A link that is only counted, under a cover that draws it as one with its neighbors. */
  readonly merged?: boolean;
  readonly cover?: Cover;
}

/** What is seen in place of a board that changes too fast: one picture that fades into another. */
export interface Cover {
  readonly from: Scene;
  readonly to: Scene;
  readonly seconds: number;
  /** Whether it stands for links that were not drawn. */
  readonly clears: boolean;
}

/** Each link plays this much faster than the first. */
const QUICKENING = 0.06;

export const stillFrame = (board: Board, score = 0, firstId = 0): Frame => ({
  ...sceneOf(board, firstId),
  score,
  speed: 1,
});

export const frameSeconds = (frame: Frame): number => sceneSeconds(frame) / frame.speed;

/** When a frame's points show: in an arcade link, once its waves have passed. */
export const pointsSeconds = ({ schedule, speed }: Frame): number =>
  schedule ? (schedule.drop - SECONDS.clear) / speed : 0;

export const clearsGems = ({ diff }: Pick<Scene, 'diff'>): boolean =>
  diff?.kind === 'link' && diff.cleared.length > 0;

/** Whether the flash limit counts a frame: it clears gems, or sends a wave over the board. */
export function countsAsFlash(scene: Pick<Scene, 'diff' | 'schedule'>): boolean {
  return clearsGems(scene) || Boolean(scene.schedule?.cues.size);
}

/**
 * A cascade quickens until it runs at the flash limit, and then keeps that beat. An arcade link
 * keeps its pace, because its waves add light of their own.
 */
function speedOf(scene: Scene): number {
  if (scene.diff?.kind !== 'link' || scene.schedule) return 1;
  const quickened = 1 + QUICKENING * (scene.diff.link - 1);
  return Math.max(1, Math.min(quickened, sceneSeconds(scene) / SECONDS.betweenClears));
}

/** One frame per diff. */
export function framesOf(start: Scene & { score: number }, diffs: readonly Diff[]): Frame[] {
  let last = start;
  return diffs.map((diff) => {
    const scene = applyDiff(last, diff);
    const score = last.score + (diff.kind === 'link' ? diff.points : 0);
    const frame = { ...scene, score, speed: speedOf(scene) };
    last = frame;
    return frame;
  });
}

export const spedUp = (frame: Frame, factor: number): Frame => ({
  ...frame,
  speed: frame.speed * factor,
});
