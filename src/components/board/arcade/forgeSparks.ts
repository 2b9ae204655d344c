import { PRISM, type Size } from '../../../core/engine';
import { ARCADE_SECONDS, type ArcadeDiff, type Schedule } from '../../../core/playback';
import { classOf, faceOf } from '../../gems/pictures';
import { spotOf } from '../grid';
import type { Spark } from './poses';
import styles from './Sparks.module.css';

/** What goes with the making of specials, by a match or by a prism. */
export function forgeSparks(size: Size, diff: ArcadeDiff, { forge, cues }: Schedule): Spark[] {
  const { forged, hits, combination } = diff;
  const glints = forged.map(({ cell, gem }): Spark => ({
    look: styles.glint,
    wide: 3,
    tall: 3,
    poses: [
      { at: forge - 0.03, ...spotOf(size, cell), scale: 0, degrees: -30 },
      { at: forge + 0.08, scale: gem === PRISM ? 1.2 : 0.85, degrees: 0, ease: 'easeOut' },
      { at: forge + ARCADE_SECONDS.form, scale: 0, degrees: 45, ease: 'easeIn' },
    ],
  }));
  // A forge that is shown on its own comes after its gems have gone, so their ghosts converge.
  const ghosts = (hits.length > 0 ? [] : forged).flatMap(({ cell, gem, from }) =>
    from.map((each): Spark => ({
      look: gem === PRISM ? styles.glint : classOf(faceOf(gem)),
      poses: [
        { at: 0, ...spotOf(size, each), opacity: 0.5 },
        { at: forge, ...spotOf(size, cell), scale: 0.7, opacity: 1, ease: 'easeIn' },
        { at: forge, scale: 0 },
      ],
    })),
  );
  // A gem that a prism turns into a special stays plain until the ray gets there.
  const plain = (combination?.converted ?? []).map(({ cell }): Spark => {
    const at = cues.get(cell)?.hit ?? 0;
    const poses = [
      { at, ...spotOf(size, cell) },
      { at: at + 0.02, scale: 0 },
    ];
    return { look: classOf(faceOf(combination?.color ?? 0)), poses };
  });
  return [...plain, ...ghosts, ...glints];
}
