import { colOf, CRATE, HOLE, isPiece, PRISM, rowOf, withGems } from '../engine';
import type { Board, Cell, Gem, Hit, Mark, Shape } from '../engine';
import type { Diff, LinkDiff, RiggedGem } from './diff';
import { scheduleOf, type Schedule } from './schedule';

/** How a piece gets to its cell, or leaves it. */
export type Motion =
  | { readonly kind: 'swap'; readonly from: Cell }
  | { readonly kind: 'reshuffle'; readonly from: Cell }
  | { readonly kind: 'swapBack'; readonly toward: Cell }
  /** A special that was just `forged` appears so many rows up, which may be none. */
  | { readonly kind: 'fall'; readonly rows: number; readonly forged?: true; readonly faint?: true }
  /** In an arcade link it is hit in some `wave`, and may be drawn `into` a new special's cell. */
  | { readonly kind: 'clear'; readonly wave?: number; readonly into?: Cell };

/** A gem with an identity, which only animation needs. */
export interface Piece {
  readonly id: number;
  readonly gem: Gem;
  readonly cell: Cell;
  /** Only on an arcade board. */
  readonly mark?: Mark;
  readonly motion?: Motion;
  /** It arrives with the gem, and stays until the next move starts. */
  readonly steered?: RiggedGem;
}

/** What never moves on an arcade board, with one entry per cell. */
export interface Terrain {
  /** A gap, a crate or a stone, and a hole wherever pieces can be. */
  readonly fixed: readonly Gem[];
  readonly jelly: readonly number[];
}

/** What is drawn at one moment. A cleared piece stays for one scene, to burst. */
export interface Scene {
  readonly shape: Shape;
  readonly pieces: readonly Piece[];
  readonly terrain?: Terrain;
  readonly nextId: number;
  /** Counts diffs, which tells two equal motions in a row apart. */
  readonly beat: number;
  /** The diff that led here, or null at rest. */
  readonly diff: Diff | null;
  /** When each part of that diff happens, if it is an arcade link. */
  readonly schedule?: Schedule;
}

const terrainOf = ({ gems, jelly }: Board): Terrain | undefined =>
  jelly && { fixed: gems.map((gem) => (isPiece(gem) ? HOLE : gem)), jelly };

export function sceneOf(board: Board, firstId = 0): Scene {
  const pieces = board.gems
    .map((gem, cell) => ({ id: firstId + cell, gem, cell, mark: board.marks?.[cell] }))
    .filter(({ gem }) => isPiece(gem));
  const { cols, rows, colors, ruleset } = board;
  return {
    shape: { cols, rows, colors, ruleset },
    pieces,
    terrain: terrainOf(board),
    nextId: firstId + cols * rows,
    beat: 0,
    diff: null,
  };
}

/** The scene once its motion has ended. Pieces that did not move stay the same objects. */
export function atRest(scene: Scene): Scene {
  const pieces = scene.pieces
    .filter(({ motion }) => motion?.kind !== 'clear')
    .map((piece) => (piece.motion ? { ...piece, motion: undefined } : piece));
  return { ...scene, pieces, diff: null, schedule: undefined };
}

export function boardOf({ shape, pieces, terrain }: Scene): Board {
  const gems = terrain?.fixed.slice() ?? Array<Gem>(shape.cols * shape.rows).fill(HOLE);
  const marks = gems.map((): Mark => 'plain');
  for (const { cell, gem, mark = 'plain', motion } of pieces) {
    if (motion?.kind !== 'clear') [gems[cell], marks[cell]] = [gem, mark];
  }
  return withGems({ ...shape, marks, jelly: terrain?.jelly }, gems);
}

export function applyDiff(before: Scene, diff: Diff): Scene {
  const scene = atRest(before);
  const startsMove = diff.kind === 'swap' || (diff.kind === 'link' && diff.link === 1);
  const moved = scene.pieces
    .map((piece) => (startsMove && piece.steered ? { ...piece, steered: undefined } : piece))
    .map((piece) => movePiece(piece, diff, scene.shape));
  const link = diff.kind === 'link' ? diff : undefined;
  const added = (link ? [...forgePieces(scene, link), ...spawnPieces(scene, link)] : []).map(
    (piece, i) => ({ id: scene.nextId + i, ...piece }),
  );
  const terrain = scene.terrain && (link?.arcade?.hits ?? []).reduce(afterHit, scene.terrain);
  const nextId = scene.nextId + added.length;
  const schedule = link?.arcade && scheduleOf(scene.shape, link.arcade);
  const pieces = dimHeavyFall([...moved, ...added]);
  return { ...scene, pieces, terrain, nextId, beat: scene.beat + 1, diff, schedule };
}

/** The most cells that a link's gems may fall in all, at their full brightness. */
const LIGHT_FALL = 24;

/**
 * A spot that several gems pass flickers. Where that would be much of the board, which the flash
 * limit forbids, the gems are drawn faint on their way.
 */
function dimHeavyFall(pieces: Piece[]): Piece[] {
  const rowsOf = ({ motion }: Piece): number => (motion?.kind === 'fall' ? motion.rows : 0);
  if (pieces.reduce((sum, piece) => sum + rowsOf(piece), 0) <= LIGHT_FALL) return pieces;
  return pieces.map((piece) =>
    piece.motion?.kind === 'fall' && !piece.motion.forged
      ? { ...piece, motion: { ...piece.motion, faint: true } }
      : piece,
  );
}

function movePiece(piece: Piece, diff: Diff, shape: Shape): Piece {
  const from = piece.cell;
  if (diff.kind === 'reshuffle') {
    const cell = diff.sources.indexOf(from);
    if (piece.gem === PRISM || (piece.mark ?? 'plain') !== 'plain') return piece;
    return { ...piece, cell, gem: diff.gems[cell], motion: { kind: 'reshuffle', from } };
  }
  if (diff.kind === 'link') return throughLink(marked(piece, diff), diff, shape);
  if (!diff.pair.includes(from) || piece.mark === 'lock') return piece;
  const other = diff.pair[0] === from ? diff.pair[1] : diff.pair[0];
  return diff.kind === 'swap'
    ? { ...piece, cell: other, motion: { kind: 'swap', from } }
    : { ...piece, motion: { kind: 'swapBack', toward: other } };
}

/** A combination can hand a piece a mark, and a hit can open its lock. */
function marked(piece: Piece, { arcade }: LinkDiff): Piece {
  const handed = arcade?.combination?.converted.find(({ cell }) => cell === piece.cell);
  if (handed) return { ...piece, mark: handed.mark };
  const opened = piece.mark === 'lock' && arcade?.hits.some(({ cell }) => cell === piece.cell);
  return opened ? { ...piece, mark: 'plain' } : piece;
}

function throughLink(piece: Piece, { cleared, fallen, arcade }: LinkDiff, shape: Shape): Piece {
  const from = piece.cell;
  if (cleared.includes(from)) {
    const wave = arcade?.hits.find(({ cell }) => cell === from)?.wave;
    const into = arcade?.forged.find((special) => special.from.includes(from))?.cell;
    return { ...piece, motion: { kind: 'clear', wave, into } };
  }
  const fall = fallen.find((fall) => fall.from === from);
  if (!fall) return piece;
  const rows = rowOf(shape, fall.to) - rowOf(shape, from);
  return { ...piece, cell: fall.to, motion: { kind: 'fall', rows } };
}

/** It stays the same object where a hit leaves it alone, so that it need not be drawn again. */
function afterHit(terrain: Terrain, { cell, effect, tookJelly }: Hit): Terrain {
  const { fixed, jelly } = terrain;
  if (tookJelly) return { fixed, jelly: jelly.with(cell, jelly[cell] - 1) };
  if (effect === 'cracked') return { fixed: fixed.with(cell, CRATE), jelly };
  if (effect === 'broken') return { fixed: fixed.with(cell, HOLE), jelly };
  return terrain;
}

type NewPiece = Omit<Piece, 'id'>;

function forgePieces({ shape }: Scene, { arcade, fallen }: LinkDiff): NewPiece[] {
  return (arcade?.forged ?? []).map(({ cell: from, gem, mark }) => {
    const cell = fallen.find((fall) => fall.from === from)?.to ?? from;
    const rows = rowOf(shape, cell) - rowOf(shape, from);
    return { gem, cell, mark, motion: { kind: 'fall', rows, forged: true } };
  });
}

/** A column's new gems wait in a stack above the board's edge, and fall together. */
function spawnPieces({ shape }: Scene, { spawned }: LinkDiff): NewPiece[] {
  return spawned.map(({ cell, gem, steered }) => {
    const lowest = spawned.find((other) => colOf(shape, other.cell) === colOf(shape, cell));
    const rows = rowOf(shape, lowest?.cell ?? cell) + 1;
    return { gem, cell, steered, motion: { kind: 'fall', rows } };
  });
}
