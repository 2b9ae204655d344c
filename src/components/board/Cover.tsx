import * as m from 'framer-motion/m';
import { memo, type ReactNode } from 'react';
import { range, rowOf } from '../../core/engine';
import type { Cover as CoverState, Piece, Scene } from '../../core/playback';
import { lookOf } from '../gems/pictures';
import { GemFace } from './Gem';
import { cellStyle, sizeStyle } from './grid';
import styles from './Cover.module.css';

interface Props {
  readonly cover: CoverState;
  readonly reducedMotion: boolean;
  readonly showSteered: boolean;
}

/** The shares of a cover's time that a row fades for, and by which the last row starts late. */
const [FADE, WAVE] = [0.6, 0.3];

/** Gold dust rises with the wave, if that is slower than this. */
const DUSTED_SECONDS = 0.6;

/** How far a fading row drifts, in percent of the board's height. */
const DRIFT = 2;
const STILL = 'translateY(0%)';

/** One picture melts into the next, in a wave from the bottom row up. Gems in both stay still. */
export const Cover = memo(function Cover({ cover, reducedMotion, showSteered }: Props): ReactNode {
  const { from, to, seconds } = cover;
  const keyOf = ({ shape }: Scene, piece: Piece): string =>
    `${shape.cols} ${shape.rows} ${piece.cell} ${lookOf(piece, showSteered)}`;
  const isIn = (other: Scene, scene: Scene): ((piece: Piece) => boolean) => {
    const keys = new Set(other.pieces.map((piece) => keyOf(other, piece)));
    return (piece) => keys.has(keyOf(scene, piece));
  };
  const [stays, stayed] = [isIn(to, from), isIn(from, to)];
  const shared = { seconds, reducedMotion, showSteered };
  return (
    <div className={styles.cover} aria-hidden>
      <div style={sizeStyle(to.shape)}>{pictures(to, to.pieces.filter(stayed), showSteered)}</div>
      <Wave scene={from} pieces={from.pieces.filter((piece) => !stays(piece))} {...shared} />
      <Wave scene={to} pieces={to.pieces.filter((piece) => !stayed(piece))} arrives {...shared} />
      {cover.clears && !reducedMotion && seconds > DUSTED_SECONDS && (
        <div className={styles.dust} style={{ animationDuration: `${seconds}s` }} />
      )}
    </div>
  );
});

const pictures = ({ shape }: Scene, pieces: readonly Piece[], showSteered: boolean): ReactNode =>
  pieces.map((piece) => (
    <div key={piece.cell} className={styles.cell} style={cellStyle(shape, piece.cell)}>
      <GemFace {...{ piece, showSteered }} />
    </div>
  ));

interface WaveProps extends Omit<Props, 'cover'> {
  readonly scene: Scene;
  readonly pieces: readonly Piece[];
  readonly seconds: number;
  readonly arrives?: boolean;
}

function Wave({
  scene,
  pieces,
  seconds,
  arrives,
  reducedMotion,
  showSteered,
}: WaveProps): ReactNode {
  const { shape } = scene;
  const drift = arrives ? [`translateY(-${DRIFT}%)`, STILL] : [STILL, `translateY(${DRIFT}%)`];
  return (
    <div style={sizeStyle(shape)}>
      {range(shape.rows).map((row) => (
        <m.div
          key={row}
          animate={{
            opacity: arrives ? [0, 1] : [1, 0],
            ...(!reducedMotion && { transform: drift }),
          }}
          transition={{
            duration: FADE * seconds,
            delay: WAVE * seconds * (1 - row / (shape.rows - 1)),
            // Each is past half opacity midway, so the board does not dim.
            ease: arrives ? 'easeOut' : 'easeIn',
          }}
          style={{ opacity: arrives ? 1 : 0 }}
        >
          {pictures(
            scene,
            pieces.filter(({ cell }) => rowOf(shape, cell) === row),
            showSteered,
          )}
        </m.div>
      ))}
    </div>
  );
}
