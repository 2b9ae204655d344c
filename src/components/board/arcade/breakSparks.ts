import { CRATE, STONE, type Hit } from '../../../core/engine';
import type { Scene, Schedule } from '../../../core/playback';
import { classOf, faceOf } from '../../gems/pictures';
import { classes } from '../../ui/classes';
import { spotOf, type Spot } from '../grid';
import type { Spark } from './poses';
import styles from './Sparks.module.css';

/** So many in a link split and throw debris. Any more only swell and fade. */
const MOST_SHATTERED = 6;

const SECONDS = 0.42;

/** A crate or a stone shrinks to show the jelly that it stands in. */
export const IN_JELLY = 0.8;

function debris(of: string | number, spot: Spot, at: number): Spark {
  const poses = [
    { at, ...spot, scale: 0 },
    { at: at + SECONDS / 2, scale: 0.85, ease: 'easeOut' },
    { at: at + SECONDS, y: spot.y + 0.2, scale: 1, opacity: 0 },
  ] as const;
  return { look: classOf(`shards-${of}`), wide: 2.2, tall: 2.2, poses };
}

const fading = (look: string, spot: Spot, at: number, scale: number, swell: number): Spark => ({
  look: classOf(look),
  poses: [
    { at, ...spot, scale },
    { at: at + SECONDS * 0.6, scale: scale * swell, opacity: 0, ease: 'easeOut' },
  ],
});

/** Two halves that hop apart and tumble. */
const halves = (look: string, { x, y }: Spot, at: number, scale: number): Spark[] =>
  [-1, 1].map((side) => ({
    look: classes(classOf(look), side < 0 ? styles.left : styles.right),
    poses: [
      { at, x, y, scale },
      {
        at: at + SECONDS * 0.35,
        x: x + side * 0.22,
        y: y - 0.16,
        degrees: side * 14,
        ease: 'easeOut',
      },
      {
        at: at + SECONDS,
        x: x + side * 0.5,
        y: y + 0.55,
        degrees: side * 48,
        opacity: 0,
        ease: 'easeIn',
      },
    ],
  }));

type Breaking = (
  scene: Scene,
  hits: readonly Hit[],
  schedule: Schedule,
  reducedMotion: boolean,
) => Spark[];

/** The scene is already without it, so each layer of jelly is drawn here until its gem goes. */
export const jellySparks: Breaking = ({ shape, terrain }, hits, schedule, reducedMotion) =>
  hits
    .filter(({ tookJelly }) => tookJelly)
    .flatMap(({ cell }, i) => {
      const [spot, at] = [spotOf(shape, cell), schedule.cues.get(cell)?.leaves ?? 0];
      const layer = fading(
        `jelly-${(terrain?.jelly[cell] ?? 0) + 1}`,
        spot,
        at,
        1,
        reducedMotion ? 1 : 1.4,
      );
      return reducedMotion || i >= MOST_SHATTERED ? layer : [layer, debris('jelly', spot, at)];
    });

const BROKEN = { unlocked: 'lock', cracked: STONE, broken: CRATE } as const;

/** Each lock, stone and crate stays until its wave arrives, and then breaks. */
export const blockerSparks: Breaking = ({ shape, terrain }, hits, schedule, reducedMotion) =>
  hits
    .flatMap(({ cell, effect }) => (effect === 'cleared' ? [] : { cell, what: BROKEN[effect] }))
    .flatMap(({ cell, what }, i) => {
      const [spot, at] = [spotOf(shape, cell), schedule.cues.get(cell)?.hit ?? 0];
      const look = what === 'lock' ? what : faceOf(what);
      const scale = what !== 'lock' && terrain?.jelly[cell] ? IN_JELLY : 1;
      if (reducedMotion || i >= MOST_SHATTERED)
        return fading(look, spot, at, scale, reducedMotion ? 1 : 1.3);
      return [...halves(look, spot, at, scale), debris(what, spot, at)];
    });
