import type { TargetAndTransition } from 'framer-motion';
import { useMemo, useState, type ReactNode } from 'react';
import type { Cell } from '../../core/engine';
import { bigMatchesOf, delayOf, durationOf, type Frame, type Piece } from '../../core/playback';
import styles from './Board.module.css';
import { Gem, type GemMove } from './Gem';
import { spotOf } from './grid';

/** All that decides how gems move. */
export interface Moving extends Pick<Frame, 'shape' | 'pieces' | 'diff' | 'schedule' | 'speed'> {
  readonly reducedMotion: boolean;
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

function moveOf(piece: Piece, moving: Moving, center?: Cell): GemMove | undefined {
  const { shape, speed, reducedMotion } = moving;
  const { motion } = piece;
  if (!motion || (reducedMotion && motion.kind === 'swapBack')) return undefined;
  const [from, to] = pathOf(piece, center).map((cell) => spotOf(shape, cell));
  return {
    variant: !reducedMotion ? motion.kind : motion.kind === 'clear' ? 'fade' : 'jump',
    custom: {
    from: motion.kind === 'fall' ? { x: to.x, y: to.y - motion.rows } : from,
    to,
    timing: { delay: delayOf(piece, moving) / speed, duration: durationOf(motion) / speed },
    },
  };
}

/** The pieces by the element that draws each. An empty slot keeps its element for a later gem. */
type Slots = readonly (Piece | undefined)[];

/** A piece keeps its slot. One that falls in prefers a free slot that shows its gem already. */
function assignSlots(before: Slots, pieces: readonly Piece[]): Slots {
  const unplaced = new Map(pieces.map((piece) => [piece.id, piece]));
  const slots = before.map((last) => {
    const piece = last && unplaced.get(last.id);
    if (piece) unplaced.delete(piece.id);
    return piece;
  });
  for (const piece of unplaced.values()) {
    const alike = piece.motion
      ? slots.findIndex((taken, slot) => !taken && before[slot]?.gem === piece.gem)
      : -1;
    const free = alike < 0 ? slots.indexOf(undefined) : alike;
    slots[free < 0 ? slots.length : free] = piece;
  }
  return slots;
}

/** Elements are reused, because mounting one for each new gem stalls a slow phone. */
function useSlots(pieces: readonly Piece[]): Slots {
  const [assign] = useState(() => {
    let slots: Slots = [];
    return (next: readonly Piece[]) => (slots = assignSlots(slots, next));
  });
  return useMemo(() => assign(pieces), [assign, pieces]);
}

interface Props {
  readonly frame: Frame;
  readonly lifted: readonly (Cell | null)[];
  readonly hinted: readonly Cell[];
  readonly reducedMotion: boolean;
  readonly numbered: boolean;
  readonly showSteered: boolean;
  /** A clip path, for a board with gaps. */
  readonly outline?: string;
  /** How a piece moves in an arcade link, where that is not as in a classic one. */
  readonly arcadeKeyframesOf?: (piece: Piece, moving: Moving) => TargetAndTransition | undefined;
}

/** Works out from a frame's diff how each gem moves. */
export function Gems(props: Props): ReactNode {
  const { frame, lifted, hinted, reducedMotion, outline, arcadeKeyframesOf, ...shown } = props;
  const { speed, merged, cover } = frame;
  // Merged links are not drawn one by one, even out of sight.
  const { shape, pieces, diff, schedule, beat } = merged && cover ? cover.to : frame;
  const slots = useSlots(pieces);

  const moves = useMemo(() => {
    const moving = { shape, pieces, diff, schedule, speed, reducedMotion };
    const matches = diff?.kind === 'link' && !schedule ? bigMatchesOf(moving) : [];
    return slots.map((piece): GemMove | undefined => {
      if (!piece) return undefined;
      const keyframes = arcadeKeyframesOf?.(piece, moving);
      if (keyframes) return { variant: 'arcade', custom: keyframes };
      const match = matches.find(({ runs }) => runs.some((run) => run.includes(piece.cell)));
      return moveOf(piece, moving, match?.center);
    });
  }, [slots, shape, pieces, diff, schedule, speed, reducedMotion, arcadeKeyframesOf]);

  const poseOf = ({ cell }: Piece): 'lifted' | 'hinted' | undefined =>
    lifted.includes(cell) ? 'lifted' : hinted.includes(cell) ? 'hinted' : undefined;

  return (
    <div className={styles.gems} style={{ clipPath: outline }} aria-hidden>
      {slots.map((piece, slot) => (
        <Gem key={slot} size={shape} piece={piece} move={moves[slot]} beat={moves[slot] && beat} pose={piece && poseOf(piece)} {...shown} />
      ))}
    </div>
  );
}
