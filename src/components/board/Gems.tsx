import type { TargetAndTransition } from 'framer-motion';
import { useMemo, useState, type ReactNode } from 'react';
import type { Cell } from '../../core/engine';
import { bigMatchesOf, delayOf, durationOf } from '../../core/playback';
import type { BigMatch, Frame, Motion, Piece } from '../../core/playback';
import styles from './Board.module.css';
import { Gem, VARIANTS, type GemMove, type GemProps } from './Gem';
import { spotOf } from './grid';

/** All that decides how gems move. */
export interface Moving extends Pick<
  Frame,
  'shape' | 'pieces' | 'diff' | 'schedule' | 'beat' | 'speed'
> {
  readonly reducedMotion: boolean;
  /** How a piece moves in an arcade link, where that is not as in a classic one. */
  readonly arcadeKeyframesOf?: (piece: Piece, moving: Moving) => TargetAndTransition | undefined;
}

/** The cells that a piece goes from and toward. A cleared one may go to its match's `center`. */
function pathOf({ cell, motion }: Piece, center = cell): [from: Cell, to: Cell] {
  switch (motion?.kind) {
    case 'swap':
    case 'reshuffle':
      return [motion.from, cell];
    case 'swapBack':
      return [cell, motion.toward];
    case 'clear':
      return [cell, motion.into ?? center];
    default:
      return [cell, cell];
  }
}

function variantNameOf(motion: Motion, reducedMotion: boolean): keyof typeof VARIANTS {
  if (reducedMotion) return motion.kind === 'clear' ? 'fade' : 'jump';
  return motion.kind === 'fall' && motion.faint ? 'fallFaint' : motion.kind;
}

function moveOf(piece: Piece, moving: Moving, matches: readonly BigMatch[]): GemMove | undefined {
  const { shape, speed, beat, reducedMotion } = moving;
  const keyframes = moving.arcadeKeyframesOf?.(piece, moving);
  if (keyframes) return { label: `arcade ${beat}`, variant: keyframes };

  const { motion } = piece;
  if (!motion || (reducedMotion && motion.kind === 'swapBack')) return undefined;
  const match = matches.find(({ runs }) => runs.some((run) => run.includes(piece.cell)));
  const [from, to] = pathOf(piece, match?.center).map((cell) => spotOf(shape, cell));
  const name = variantNameOf(motion, reducedMotion);
  return {
    label: `${name} ${beat}`,
    variant: VARIANTS[name]({
      from: motion.kind === 'fall' ? { x: to.x, y: to.y - motion.rows } : from,
      to,
      timing: { delay: delayOf(piece, moving) / speed, duration: durationOf(motion) / speed },
    }),
  };
}

/** One element. They are reused, because mounting one for each new gem stalls a slow phone. */
type Slot = Pick<GemProps, 'piece' | 'move' | 'isMoving'>;

/** A piece keeps its slot. One that falls in prefers a free slot that shows its gem already. */
function assignSlots(before: readonly Slot[], pieces: readonly Piece[]): (Piece | undefined)[] {
  const unplaced = new Map(pieces.map((piece) => [piece.id, piece]));
  const placed = before.map((last) => {
    const piece = last.piece && unplaced.get(last.piece.id);
    if (piece) unplaced.delete(piece.id);
    return piece;
  });
  for (const piece of unplaced.values()) {
    const alike = piece.motion
      ? placed.findIndex((taken, slot) => !taken && before[slot]?.piece?.gem === piece.gem)
      : -1;
    const free = alike < 0 ? placed.indexOf(undefined) : alike;
    placed[free < 0 ? placed.length : free] = piece;
  }
  return placed;
}

/** Gives each frame's slots after those of the last. */
function createSlots(): (moving: Moving) => readonly Slot[] {
  let slots: readonly Slot[] = [];
  return (moving) => {
    const matches = moving.diff?.kind === 'link' && !moving.schedule ? bigMatchesOf(moving) : [];
    return (slots = assignSlots(slots, moving.pieces).map((piece, slot) => {
      const move = piece && moveOf(piece, moving, matches);
      return { piece, move: move ?? slots[slot]?.move, isMoving: move !== undefined };
    }));
  };
}

interface Props extends Pick<Moving, 'reducedMotion' | 'arcadeKeyframesOf'> {
  readonly frame: Frame;
  readonly lifted: readonly (Cell | null)[];
  readonly hinted: readonly Cell[];
  readonly numbered: boolean;
  readonly showSteered: boolean;
  /** A clip path, for a board with gaps. */
  readonly outline?: string;
}

/** Works out from a frame's diff how each gem moves. */
export function Gems(props: Props): ReactNode {
  const { frame, lifted, hinted, reducedMotion, outline, arcadeKeyframesOf, ...shown } = props;
  const { speed, merged, cover } = frame;
  // Merged links are not drawn one by one, even out of sight.
  const { shape, pieces, diff, schedule, beat } = merged && cover ? cover.to : frame;
  const [slotsOf] = useState(createSlots);
  const slots = useMemo(
    () => slotsOf({ shape, pieces, diff, schedule, beat, speed, reducedMotion, arcadeKeyframesOf }),
    [slotsOf, shape, pieces, diff, schedule, beat, speed, reducedMotion, arcadeKeyframesOf],
  );
  const poseOf = ({ cell }: Piece): 'lifted' | 'hinted' | undefined =>
    lifted.includes(cell) ? 'lifted' : hinted.includes(cell) ? 'hinted' : undefined;

  return (
    <div className={styles.gems} style={{ clipPath: outline }} aria-hidden>
      {slots.map((slot, i) => (
        <Gem key={i} size={shape} pose={slot.piece && poseOf(slot.piece)} {...slot} {...shown} />
      ))}
    </div>
  );
}
