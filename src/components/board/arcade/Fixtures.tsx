import type { ReactNode } from 'react';
import type { Cell } from '../../../core/engine';
import type { Frame, Scene } from '../../../core/playback';
import { classes } from '../../ui/classes';
import { cellStyle, sizeStyle } from '../cellStyle';
import styles from './Layers.module.css';

/** A picture that stays in its cell. */
export interface Fixture {
  readonly cell: Cell;
  readonly look: string;
  readonly scale?: number;
}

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
        <div
          className={classes(styles.layer, styles.fixtures)}
          style={sizeStyle(scene.shape)}
          aria-hidden
        >
          {stills(scene, standing)}
        </div>
      )}
      {cover && gone.length > 0 && (
        <div
          key={cover.to.beat}
          className={classes(styles.layer, styles.fixtures, styles.fading)}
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
  fixtures.map(({ cell, look, scale = 1 }) => (
    <i
      key={cell}
      className={look}
      style={{ ...cellStyle(shape, cell), backgroundSize: `${100 * scale}%` }}
    />
  ));
