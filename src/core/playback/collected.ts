import type { Cell, Gem } from '../engine';
import type { Obstacle } from '../game';
import type { Frame } from './frames';
import { delayOf } from './timing';

/** What a goal may ask for: a color, an obstacle, or else points. */
interface Wanted {
  readonly gem?: Gem;
  readonly obstacle?: Obstacle;
}

export interface Collected {
  readonly cell: Cell;
  /** When it leaves the board, in seconds from the start of the frame, at normal speed. */
  readonly at: number;
}

/** Where a frame's link gathers something of one kind, earliest first. Any gem gives points. */
export function collectedIn(frame: Frame, { gem, obstacle }: Wanted): Collected[] {
  const { diff, pieces, schedule } = frame;
  if (diff?.kind !== 'link') return [];
  const found = obstacle
    ? (diff.arcade?.hits ?? [])
        .filter(({ effect, tookJelly }) =>
          obstacle === 'jelly'
            ? tookJelly
            : effect === (obstacle === 'locks' ? 'unlocked' : 'broken'),
        )
        .map(({ cell }) => ({ cell, at: schedule?.cues.get(cell)?.hit ?? 0 }))
    : pieces
        .filter((piece) => piece.motion?.kind === 'clear' && piece.gem === (gem ?? piece.gem))
        .map((piece) => ({ cell: piece.cell, at: delayOf(piece, frame) }));
  return found.sort((a, b) => a.at - b.at);
}
