import type { Board, Cell, Gem } from './board';

// The words of the arcade rules, for all that draws or names a cell.

/** What has no color is a number below zero, as a hole is. */
export const PRISM: Gem = -2;
export const GAP: Gem = -3;
export const CRATE: Gem = -4;
export const STONE: Gem = -5;

/** A piece is a gem or a prism. */
export const isPiece = (gem: Gem): boolean => gem >= 0 || gem === PRISM;

export const isBlocker = (gem: Gem): boolean =>
  gem === CRATE || gem === STONE;

/** Whether what is in a cell can neither swap nor fall. */
export const isFixed = ({ gems, marks }: Board, cell: Cell): boolean =>
  gems[cell] === GAP || isBlocker(gems[cell]) || marks?.[cell] === 'lock';
