import type { ReactNode } from 'react';
import type { Frame, Scene } from '../../../core/playback';
import { classes } from '../../ui/classes';
import { sizeStyle } from '../grid';
import { Still, type StillProps } from '../Still';
import styles from './Layers.module.css';

export type Fixture = StillProps;

interface Props {
  readonly frame: Frame;
  readonly of: (scene: Scene) => Fixture[];
}

const keyOf = ({ cell, look }: Fixture): string => `${cell} ${look}`;

/** Under a cover they follow the cover, and those that it takes away fade with it. */
export function Fixtures({ frame, of }: Props): ReactNode {
  const { cover } = frame;
  const scene = cover?.to ?? frame;
  const standing = of(scene);
  const keys = new Set(standing.map(keyOf));
  const gone = cover ? of(cover.from).filter((fixture) => !keys.has(keyOf(fixture))) : [];
  return (
    <>
      {standing.length > 0 && (
        <div className={styles.layer} style={sizeStyle(scene.shape)} aria-hidden>
          {stills(scene, standing)}
        </div>
      )}
      {cover && gone.length > 0 && (
        <div
          key={cover.to.beat}
          className={classes(styles.layer, styles.fading)}
          style={{ ...sizeStyle(cover.from.shape), animationDuration: `${cover.seconds}s` }}
          aria-hidden
        >
          {stills(cover.from, gone)}
        </div>
      )}
    </>
  );
}

const stills = ({ shape }: Scene, fixtures: readonly Fixture[]): ReactNode =>
  fixtures.map((fixture) => <Still key={fixture.cell} size={shape} {...fixture} />);
