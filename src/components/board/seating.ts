import type { Piece } from '../../core/playback';

/** The pieces by the element that draws each. An empty seat keeps its element for a later gem. */
export type Seats = readonly (Piece | undefined)[];

/** A piece keeps its seat. One that falls in prefers a free seat that shows its gem already. */
function reseat(before: Seats, pieces: readonly Piece[]): Seats {
  const standing = new Map(pieces.map((piece) => [piece.id, piece]));
  const seats = before.map((last) => {
    const piece = last && standing.get(last.id);
    if (piece) standing.delete(piece.id);
    return piece;
  });
  for (const piece of standing.values()) {
    const alike = piece.motion
      ? seats.findIndex((taken, seat) => !taken && before[seat]?.gem === piece.gem)
      : -1;
    const free = alike < 0 ? seats.indexOf(undefined) : alike;
    seats[free < 0 ? seats.length : free] = piece;
  }
  return seats;
}

/** Seats each list of pieces after the last. The same list again gets the same seats. */
export function createSeating(): (pieces: readonly Piece[]) => Seats {
  let seats: Seats = [];
  return (pieces) => (seats = reseat(seats, pieces));
}
