import { CRATE, HOLE, isPiece, type Board, type Gem, type Hit } from '../engine';

/** What never moves on an arcade board, with one entry per cell. */
export interface Terrain {
  /** A gap, a crate or a stone, and a hole wherever pieces can be. */
  readonly fixed: readonly Gem[];
  readonly jelly: readonly number[];
}

export const terrainOf = ({ gems, jelly }: Board): Terrain | undefined =>
  jelly && { fixed: gems.map((gem) => (isPiece(gem) ? HOLE : gem)), jelly };

/** It stays the same object where the hits leave it alone, so that it need not be drawn again. */
export function terrainAfter(terrain: Terrain, hits: readonly Hit[]): Terrain {
  return hits.reduce(afterHit, terrain);
}

function afterHit(terrain: Terrain, { cell, effect, tookJelly }: Hit): Terrain {
  const { fixed, jelly } = terrain;
  if (tookJelly) return { fixed, jelly: jelly.with(cell, jelly[cell] - 1) };
  if (effect === 'cracked') return { fixed: fixed.with(cell, CRATE), jelly };
  if (effect === 'broken') return { fixed: fixed.with(cell, HOLE), jelly };
  return terrain;
}
