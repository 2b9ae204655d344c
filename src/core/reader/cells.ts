import { colOf, range, rowOf, type Cell, type Size } from '../engine';
import { difference, thumbnailOf, type Box, type Colors, type Picture } from './picture';

/** A part of a picture, in shares of it, so that it fits the picture at any size. */
export interface Edges {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where a board lies. */
export interface BoardArea extends Edges, Size {}

/** What one cell looks like. */
export interface CellImage {
  /** Thumbnails of its middle: in place, and then a little off to each side. */
  readonly thumbnails: readonly Colors[];
  /** How clearly it holds something with an edge on every side, as a piece has. */
  readonly outline: number;
}

/** The pixels along a thumbnail. */
export const SIDE = 6;

/** The share of a cell's width that is compared. The rest is mostly the board behind it. */
export const MIDDLE = 0.6;

/** In cells. They forgive a grid that is slightly off. */
const SHIFTS = [0, -0.045, 0.045].flatMap((x, _, all) => all.map((y) => [x, y]));

/** The middle of a thumbnail counts the most. */
const WEIGHTS = range(SIDE * SIDE).map((at) => {
  const [x, y] = [at % SIDE, Math.floor(at / SIDE)].map((each) => each - (SIDE - 1) / 2);
  return Math.exp(-(x * x + y * y) / 8);
});
const ALL_WEIGHTS = WEIGHTS.reduce((sum, weight) => sum + weight);

/** A share of a cell around its center, shifted by some part of a cell. */
function boxIn(
  picture: Picture,
  area: BoardArea,
  cell: Cell,
  share: number,
  [x, y] = SHIFTS[0],
): Box {
  const width = ((area.right - area.left) * picture.width) / area.cols;
  const height = ((area.bottom - area.top) * picture.height) / area.rows;
  return {
    left: area.left * picture.width + (colOf(area, cell) + x + (1 - share) / 2) * width,
    top: area.top * picture.height + (rowOf(area, cell) + y + (1 - share) / 2) * height,
    width: share * width,
    height: share * height,
  };
}

export function cellImagesIn(picture: Picture, area: BoardArea): CellImage[] {
  return range(area.cols * area.rows).map((cell) => ({
    thumbnails: SHIFTS.map((shift) =>
      thumbnailOf(picture, boxIn(picture, area, cell, MIDDLE, shift), SIDE),
    ),
    // A little more than the cell, because a flat tile's only edges are the cell's own.
    outline: outlineOf(thumbnailOf(picture, boxIn(picture, area, cell, 1.1), OUTLINE_SIDE)),
  }));
}

/** The color that a cell has on the whole, in Lab. */
export function meanColorOf({ thumbnails: [thumbnail] }: CellImage): number[] {
  return range(3).map(
    (channel) =>
      WEIGHTS.reduce((sum, weight, at) => sum + weight * thumbnail[3 * at + channel], 0) /
      ALL_WEIGHTS,
  );
}

/** How much a cell's middle differs from one flat color. */
export function detailOf(image: CellImage): number {
  const mean = meanColorOf(image);
  const [thumbnail] = image.thumbnails;
  return thumbnailDistance(
    thumbnail,
    thumbnail.map((_, at) => mean[at % 3]),
  );
}

const OUTLINE_SIDE = 11;

/** Going out from the center in each of four directions, the least that the color changes. */
function outlineOf(thumbnail: Colors): number {
  const center = (OUTLINE_SIDE ** 2 - 1) / 2;
  const changeToward = (step: number, aside: number): number => {
    let total = 0;
    for (const start of [center - aside, center, center + aside]) {
      let most = 0;
      for (let steps = 1; steps < OUTLINE_SIDE / 2; steps++)
        most = Math.max(most, difference(thumbnail, start, thumbnail, start + steps * step));
      total += most;
    }
    return total / 3;
  };
  return Math.min(
    ...[-1, 1].flatMap((way) => [
      changeToward(way, OUTLINE_SIDE),
      changeToward(way * OUTLINE_SIDE, 1),
    ]),
  );
}

/** Among these cells, one with less of an outline than this holds no piece. */
export function faintestOutline(cells: readonly CellImage[]): number {
  const clearest = cells.map(({ outline }) => outline).sort((a, b) => b - a);
  return clearest[cells.length >> 2] / 7;
}

export function thumbnailDistance(a: Colors, b: Colors): number {
  let total = 0;
  for (let at = 0; at < WEIGHTS.length; at++) total += WEIGHTS[at] * difference(a, at, b, at);
  return total / ALL_WEIGHTS;
}

/** How different two cells look, at the shift that suits them best. */
export function cellDistance(a: CellImage, b: CellImage): number {
  let least = Infinity;
  for (const shifted of b.thumbnails)
    least = Math.min(least, thumbnailDistance(a.thumbnails[0], shifted));
  return least;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];
