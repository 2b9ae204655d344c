import { colOf, HOLE, rowOf, withGems } from '../engine';
import type { Board, Cell, Gem, Shape } from '../engine';
import type { Diff, LinkDiff } from './diff';

/** How a piece gets to its cell, or leaves it. */
export type Motion =
  | { readonly kind: 'glide'; readonly from: Cell }
  | { readonly kind: 'fly'; readonly from: Cell }
  | { readonly kind: 'nudge'; readonly toward: Cell }
  | { readonly kind: 'fall'; readonly rows: number }
  | { readonly kind: 'burst' };

/** A gem with an identity, which only animation needs. */
export interface Piece {
  readonly id: number;
  readonly gem: Gem;
  readonly cell: Cell;
  readonly motion?: Motion;
}

/** What is drawn at one moment. A cleared piece stays for one scene, to burst. */
export interface Scene {
  readonly shape: Shape;
  readonly pieces: readonly Piece[];
  readonly nextId: number;
  /** Counts diffs, which tells two equal motions in a row apart. */
  readonly beat: number;
  /** The diff that led here, or null at rest. */
  readonly diff: Diff | null;
}

export function sceneOf(board: Board, firstId = 0): Scene {
  const pieces = board.gems
    .map((gem, cell) => ({ id: firstId + cell, gem, cell }))
    .filter(({ gem }) => gem !== HOLE);
  const { cols, rows, colors } = board;
  return {
    shape: { cols, rows, colors },
    pieces,
    nextId: firstId + cols * rows,
    beat: 0,
    diff: null,
  };
}

/** The scene once its motion has ended. Pieces that did not move stay the same objects. */
export function atRest(scene: Scene): Scene {
  const pieces = scene.pieces
    .filter(({ motion }) => motion?.kind !== 'burst')
    .map((piece) => (piece.motion ? { id: piece.id, gem: piece.gem, cell: piece.cell } : piece));
  return { ...scene, pieces, diff: null };
}

export function boardOf({ shape, pieces }: Scene): Board {
  const gems = Array<Gem>(shape.cols * shape.rows).fill(HOLE);
  for (const { cell, gem, motion } of pieces) if (motion?.kind !== 'burst') gems[cell] = gem;
  return withGems(shape, gems);
}

export function applyDiff(before: Scene, diff: Diff): Scene {
  const scene = atRest(before);
  const moved = scene.pieces.map((piece) => movePiece(piece, diff, scene.shape));
  const spawned = diff.kind === 'link' ? spawnPieces(scene, diff) : [];
  const nextId = scene.nextId + spawned.length;
  return { ...scene, pieces: [...moved, ...spawned], nextId, beat: scene.beat + 1, diff };
}

function movePiece(piece: Piece, diff: Diff, shape: Shape): Piece {
  const from = piece.cell;
  if (diff.kind === 'reshuffle') {
    const cell = diff.sources.indexOf(from);
    return { ...piece, cell, gem: diff.gems[cell], motion: { kind: 'fly', from } };
  }
  if (diff.kind === 'link') {
    if (diff.cleared.includes(from)) return { ...piece, motion: { kind: 'burst' } };
    const fall = diff.fallen.find((fall) => fall.from === from);
    if (!fall) return piece;
    const rows = rowOf(shape, fall.to) - rowOf(shape, from);
    return { ...piece, cell: fall.to, motion: { kind: 'fall', rows } };
  }
  if (!diff.pair.includes(from)) return piece;
  const other = diff.pair[0] === from ? diff.pair[1] : diff.pair[0];
  return diff.kind === 'swap'
    ? { ...piece, cell: other, motion: { kind: 'glide', from } }
    : { ...piece, motion: { kind: 'nudge', toward: other } };
}

/** A column's new gems wait in a stack above the board's edge, and fall together. */
function spawnPieces({ shape, nextId }: Scene, { spawned }: LinkDiff): Piece[] {
  return spawned.map(({ cell, gem }, i) => {
    const lowest = spawned.find((other) => colOf(shape, other.cell) === colOf(shape, cell));
    const rows = rowOf(shape, lowest?.cell ?? cell) + 1;
    return { id: nextId + i, gem, cell, motion: { kind: 'fall', rows } };
  });
}
