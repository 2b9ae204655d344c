import type { Board } from '../engine';
import type { Diff } from './diff';
import { applyDiff, sceneOf, type Scene } from './scene';
import { sceneSeconds, SECONDS } from './timing';

/** A scene, with the score that it shows and how fast it plays. */
export interface Frame extends Scene {
  readonly score: number;
  /** 1 is normal speed. */
  readonly speed: number;
}

/** Each link plays this much faster than the first. */
const QUICKENING = 0.06;

export const stillFrame = (board: Board, score = 0, firstId = 0): Frame => ({
  ...sceneOf(board, firstId),
  score,
  speed: 1,
});

export const frameSeconds = (frame: Frame): number => sceneSeconds(frame) / frame.speed;

/** One frame per diff, paced so that no cascade outstays its welcome. */
export function framesOf(start: Scene & { score: number }, diffs: readonly Diff[]): Frame[] {
  let frame: Frame = { ...start, speed: 1 };
  const frames = diffs.map((diff) => {
    const isLink = diff.kind === 'link';
    const score = frame.score + (isLink ? diff.points : 0);
    const speed = isLink ? 1 + QUICKENING * Math.max(0, diff.link - 1) : 1;
    return (frame = { ...applyDiff(frame, diff), score, speed });
  });
  const seconds = frames.reduce((sum, each) => sum + frameSeconds(each), 0);
  return seconds > SECONDS.longestCascade
    ? frames.map((each) => spedUp(each, seconds / SECONDS.longestCascade))
    : frames;
}

export const spedUp = (frame: Frame, factor: number): Frame => ({
  ...frame,
  speed: frame.speed * factor,
});
