import * as m from 'framer-motion/m';
import { memo, useDeferredValue, type ReactNode } from 'react';
import { GAP, isBlocker, type Cell } from '../../../core/engine';
import type { ArcadeDiff, Frame, Scene, Schedule } from '../../../core/playback';
import { classOf, faceOf } from '../../gems/pictures';
import { cellStyle, sizeStyle } from '../grid';
import { blockerSparks, IN_JELLY, jellySparks } from './breakSparks';
import { forgeSparks } from './forgeSparks';
import styles from './Layers.module.css';
import { isInner, loopsOf, outlineOf, pathOf } from './outline';
import { keyframesOf, type Spark } from './poses';
import { ShapedTray } from './ShapedTray';
import { frontsOf, glowsOf } from './waveSparks';

interface Props {
  readonly frame: Frame;
  readonly reducedMotion: boolean;
}

/** A picture that stays in its cell. */
interface Fixture {
  readonly cell: Cell;
  readonly look: string;
  readonly scale?: number;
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

const keyOf = ({ cell, look }: Fixture): string => `${cell} ${look}`;

interface FixturesProps {
  readonly frame: Frame;
  readonly of: (scene: Scene) => Fixture[];
}

/** Under a cover they follow the cover, and those that it takes away fade with it. */
function Fixtures({ frame, of }: FixturesProps): ReactNode {
  const { cover } = frame;
  const scene = cover?.to ?? frame;
  const standing = of(scene);
  const keys = new Set(standing.map(keyOf));
  const gone = cover ? of(cover.from).filter((fixture) => !keys.has(keyOf(fixture))) : [];
  const pictures = ({ shape }: Scene, fixtures: readonly Fixture[]): ReactNode =>
    fixtures.map(({ cell, look, scale = 1 }) => (
      <i
        key={cell}
        className={`${styles.fixture} ${classOf(look)}`}
        style={{ ...cellStyle(shape, cell), backgroundSize: `${100 * scale}%` }}
      />
    ));
  return (
    <>
      {standing.length > 0 && (
        <div className={styles.layer} style={sizeStyle(scene.shape)} aria-hidden>
          {pictures(scene, standing)}
        </div>
      )}
      {cover && gone.length > 0 && (
        <m.div
          key={cover.to.beat}
          animate={{ opacity: [1, 0] }}
          transition={{ duration: cover.seconds, ease: 'easeInOut' }}
          style={{ ...sizeStyle(cover.from.shape), opacity: 0 }}
          className={styles.layer}
          aria-hidden
        >
          {pictures(cover.from, gone)}
        </m.div>
      )}
    </>
  );
}

type SparksOf = (
  scene: Scene,
  link: ArcadeDiff,
  schedule: Schedule,
  reducedMotion: boolean,
) => Spark[];

const jellyBreaking: SparksOf = (scene, { hits }, ...rest) => jellySparks(scene, hits, ...rest);
const glows: SparksOf = ({ shape }, _link, ...rest) => glowsOf(shape, ...rest);
const fronts: SparksOf = ({ shape }, _link, ...rest) => frontsOf(shape, ...rest);
const breakingAndForging: SparksOf = (scene, link, schedule, reducedMotion) => [
  ...blockerSparks(scene, link.hits, schedule, reducedMotion),
  ...(reducedMotion ? [] : forgeSparks(scene.shape, link, schedule)),
];

const Sparks = memo(function Sparks(props: Props & { readonly of: SparksOf }): ReactNode {
  const { frame, reducedMotion, of } = props;
  const { diff, schedule, merged, cover, beat, speed } = frame;
  if (diff?.kind !== 'link' || !diff.arcade || !schedule || merged || cover) return null;
  const sparks = of(frame, diff.arcade, schedule, reducedMotion);
  if (sparks.length === 0) return null;
  return (
    <div key={beat} className={styles.layer} style={{ clipPath: outlineOf(frame) }} aria-hidden>
      {sparks.map(({ look, color, wide = 1, tall = 1, poses }, i) => (
        <m.i
          key={i}
          animate={keyframesOf(poses, speed, { wide, tall })}
          style={{ color, width: `${wide}em`, height: `${tall}em` }}
          className={`${styles.spark} ${look}`}
        />
      ))}
    </div>
  );
});

/** A wave starts well into its link, so its light is set up once the gems are on their way. */
function Waves({ frame, ...rest }: Props & { readonly of: SparksOf }): ReactNode {
  return <Sparks frame={useDeferredValue(frame)} {...rest} />;
}

/** What lies under the gems: a shaped tray, jelly, and the glow of waves. */
export const Under = memo(function Under(props: Props): ReactNode {
  const { frame } = props;
  const { shape, terrain } = frame;
  const loops = terrain?.fixed.includes(GAP) && loopsOf(shape, terrain.fixed);
  return (
    <>
      {loops && (
        <ShapedTray size={shape} path={pathOf(loops)} wells={pathOf(loops.filter(isInner))} />
      )}
      <div className={styles.floor}>
        <Fixtures frame={frame} of={jellyOf} />
      </div>
      <Sparks {...props} of={jellyBreaking} />
      <Waves {...props} of={glows} />
    </>
  );
});

/** What lies over the gems: locks, crates and stones, and the fronts of waves. */
export const Over = memo(function Over(props: Props): ReactNode {
  return (
    <>
      <Fixtures frame={props.frame} of={blockersOf} />
      <Sparks {...props} of={breakingAndForging} />
      <Waves {...props} of={fronts} />
    </>
  );
});
