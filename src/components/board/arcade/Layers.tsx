import { memo, useMemo, type ReactNode } from 'react';
import { isBlocker } from '../../../core/engine';
import type { ArcadeDiff, Frame, Scene, Schedule } from '../../../core/playback';
import { faceOf } from '../../gems/pictures';
import { blockerSparks, IN_JELLY, jellySparks } from './breakSparks';
import { Fixtures, type Fixture } from './Fixtures';
import { forgeSparks } from './forgeSparks';
import styles from './Layers.module.css';
import { isInner, loopsOf, outlineOf, pathOf } from './outline';
import { ShapedTray } from './ShapedTray';
import { Sparks } from './Sparks';
import { frontsOf, glowsOf } from './waveSparks';

interface Props {
  readonly frame: Frame;
  readonly reducedMotion: boolean;
}

const jellyOf = ({ terrain }: Scene): Fixture[] =>
  (terrain?.jelly ?? []).flatMap((layers, cell) =>
    layers > 0 ? { cell, look: `jelly-${layers}` } : [],
  );

const blockersOf = ({ terrain, pieces }: Scene): Fixture[] => [
  ...(terrain?.fixed ?? []).flatMap((gem, cell) =>
    isBlocker(gem) ? { cell, look: faceOf(gem), scale: terrain?.jelly[cell] ? IN_JELLY : 1 } : [],
  ),
  ...pieces.flatMap(({ cell, mark }) => (mark === 'lock' ? { cell, look: mark } : [])),
];

/** The arcade link that a frame draws, if it draws one. */
function linkOf({
  diff,
  schedule,
  merged,
  cover,
}: Frame): { parts: ArcadeDiff; schedule: Schedule } | undefined {
  const parts = diff?.kind === 'link' ? diff.arcade : undefined;
  return parts && schedule && !merged && !cover ? { parts, schedule } : undefined;
}

/** What lies under the gems: a shaped tray, jelly, and the glow of waves. */
export const Under = memo(function Under({ frame, reducedMotion }: Props): ReactNode {
  const { shape, terrain, beat, speed } = frame;
  const outline = outlineOf(frame);
  const sparks = useMemo(() => {
    const link = linkOf(frame);
    if (!link) return [];
    return [
      ...jellySparks(frame, link.parts.hits, link.schedule, reducedMotion),
      ...glowsOf(frame.shape, link.schedule, reducedMotion),
    ];
  }, [frame, reducedMotion]);
  const loops = outline && terrain && loopsOf(shape, terrain.fixed);
  return (
    <>
      {loops && (
        <ShapedTray size={shape} path={pathOf(loops)} wells={pathOf(loops.filter(isInner))} />
      )}
      <div className={styles.floor}>
        <Fixtures frame={frame} of={jellyOf} />
      </div>
      {sparks.length > 0 && (
        <div className={styles.layer} style={{ clipPath: outline }} aria-hidden>
          <Sparks key={beat} {...{ sparks, speed }} />
        </div>
      )}
    </>
  );
});

/** What lies over the gems: locks, crates and stones, and the fronts of waves. */
export const Over = memo(function Over({ frame, reducedMotion }: Props): ReactNode {
  const { beat, speed } = frame;
  const sparks = useMemo(() => {
    const link = linkOf(frame);
    if (!link) return [];
    const { parts, schedule } = link;
    return [
      ...blockerSparks(frame, parts.hits, schedule, reducedMotion),
      ...(reducedMotion ? [] : forgeSparks(frame.shape, parts, schedule)),
      ...frontsOf(frame.shape, schedule, reducedMotion),
    ];
  }, [frame, reducedMotion]);
  return (
    <>
      <Fixtures frame={frame} of={blockersOf} />
      {sparks.length > 0 && (
        <div className={styles.layer} style={{ clipPath: outlineOf(frame) }} aria-hidden>
          <Sparks key={beat} {...{ sparks, speed }} />
        </div>
      )}
    </>
  );
});
