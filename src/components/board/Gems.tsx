import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Cell } from '../../core/engine';
import type { Frame } from '../../core/playback';
import { lookOf } from '../gems/pictures';
import styles from './Board.module.css';
import { BoardGem } from './BoardGem';
import { animatePieces, placeOf } from './pieceMotion';
import { createSeating } from './seating';

interface Props {
  readonly frame: Frame;
  readonly lifted: readonly (Cell | null)[];
  readonly hinted: readonly Cell[];
  readonly reducedMotion: boolean;
  readonly numbered: boolean;
  readonly showSteered: boolean;
  /** A clip path, for a board with gaps. */
  readonly outline?: string;
  readonly animate: typeof animatePieces;
}

export function Gems(props: Props): ReactNode {
  const { frame, lifted, hinted, reducedMotion, numbered, showSteered, outline, animate } = props;
  const { speed, merged, cover } = frame;
  // Merged links are not drawn one by one, even out of sight.
  const { shape, pieces, diff, schedule } = merged && cover ? cover.to : frame;
  const [seat] = useState(createSeating);
  const seats = useMemo(() => seat(pieces), [seat, pieces]);
  const layer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const elements = [...(layer.current?.children ?? [])] as HTMLElement[];
    return animate(elements, seats, { shape, pieces, diff, schedule, speed, reducedMotion });
  }, [animate, seats, shape, pieces, diff, schedule, speed, reducedMotion]);

  return (
    <div ref={layer} className={styles.gems} style={{ clipPath: outline }} aria-hidden>
      {seats.map((piece, seat) => {
        const place = placeOf(shape, piece);
        if (!piece) return <BoardGem key={seat} place={place} />;
        const { gem, cell, motion } = piece;
        return (
          <BoardGem
            key={seat}
            place={place}
            look={lookOf(piece, showSteered)}
            gem={motion?.kind === 'clear' ? undefined : gem}
            steered={showSteered ? piece.steered : undefined}
            mark={piece.mark === 'plain' ? undefined : piece.mark}
            number={numbered ? gem : undefined}
            pose={lifted.includes(cell) ? 'lifted' : hinted.includes(cell) ? 'hinted' : undefined}
          />
        );
      })}
    </div>
  );
}
