import { LOG_BOARD } from '../detector/logBoard';
import { cellAt, range, type Size } from '../engine';
import { cellDistance, cellImagesIn, faintestOutline, thumbnailDistance } from './cells';
import type { BoardArea, CellImage } from './cells';
import type { Box, Picture } from './picture';
import { centerIn, pitchesIn, type Axis } from './spacing';

const { min: FEWEST, max: MOST } = LOG_BOARD.side;

/** In pixels of the shrunk picture. */
const SMALLEST_CELL = 12;

/** A cell's longer side over its shorter one. */
const MOST_OBLONG = 1.3;

const PITCHES_TRIED = 4;

/** Where a smaller share of the cells have twins, it is by chance, as in a photo or a text. */
const LEAST_FILLED = 0.45;

/** What a cell without a piece costs a board, against 1 for a piece. Shaped boards have many. */
const COST_OF_GAP = 0.17;

/** Where the board is in a picture, or null if it has none. */
export function findBoard(picture: Picture): BoardArea | null {
  const whole = { left: 0, top: 0, width: picture.width, height: picture.height };
  const largest = (MOST_OBLONG * Math.min(picture.width, picture.height)) / FEWEST;
  const [across, down] = (['across', 'down'] as const).map((axis) =>
    pitchesIn(picture, whole, axis, [SMALLEST_CELL, largest]).slice(0, 6),
  );
  const [best] = across
    .flatMap((x) => down.map((y) => ({ x, y, strength: x.strength * y.strength })))
    .filter(({ x, y }) => Math.abs(Math.log(x.pixels / y.pixels)) < Math.log(MOST_OBLONG))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, PITCHES_TRIED)
    .flatMap(({ x, y, strength }) => {
      const found = boardAtPitch(picture, whole, x.pixels, y.pixels);
      return found ? { ...found, merit: found.score * x.pixels * y.pixels * strength ** 0.5 } : [];
    })
    .sort((a, b) => b.merit - a.merit);
  return best ? snapArea(picture, best.area) : null;
}

/** Lays cells over the whole picture, and boxes those that hold pieces. */
function boardAtPitch(
  picture: Picture,
  whole: Box,
  width: number,
  height: number,
): { area: BoardArea; score: number } | null {
  function cellsAlong(axis: Axis, pitch: number, length: number): [number, number] {
    const center = centerIn(picture, whole, axis, pitch);
    // A cell may be cut a little by the picture's edge.
    const first = center + Math.ceil(0.3 - center / pitch) * pitch;
    return [first - pitch / 2, Math.floor((length - first) / pitch - 0.3) + 1];
  }
  const [left, cols] = cellsAlong('across', width, picture.width);
  const [top, rows] = cellsAlong('down', height, picture.height);
  const areaOf = (col: number, row: number, size: Size): BoardArea => ({
    cols: size.cols,
    rows: size.rows,
    left: (left + col * width) / picture.width,
    top: (top + row * height) / picture.height,
    right: (left + (col + size.cols) * width) / picture.width,
    bottom: (top + (row + size.rows) * height) / picture.height,
  });
  if (Math.min(cols, rows) < FEWEST) return null;

  const pieces = piecesAmong(cellImagesIn(picture, areaOf(0, 0, { cols, rows })));
  const best = bestRectangle({ cols, rows }, pieces);
  if (best.score <= (LEAST_FILLED - COST_OF_GAP) * best.cols * best.rows) return null;
  return { area: areaOf(best.col, best.row, best), score: best.score };
}

/** Below this, an outline is noise. */
const NOISE = 4;

/** A piece has an outline, and a twin somewhere else. */
function piecesAmong(cells: readonly CellImage[]): boolean[] {
  const outlined = cells.filter(({ outline }) => outline > NOISE);
  const twinned = outlined.filter((cell) => outlined.some((other) => areTwins(cell, other)));
  const faintest = faintestOutline(twinned);
  const pieces = new Set(twinned.filter(({ outline }) => outline > faintest));
  return cells.map((cell) => pieces.has(cell));
}

function areTwins(a: CellImage, b: CellImage): boolean {
  const near = 0.25 * Math.min(a.outline, b.outline);
  // Trying every shift is costly, so it is kept for cells that are roughly alike.
  const isClose = a !== b && thumbnailDistance(a.thumbnails[0], b.thumbnails[0]) < 2 * near;
  return isClose && cellDistance(a, b) < near;
}

interface Rectangle extends Size {
  readonly col: number;
  readonly row: number;
  readonly score: number;
}

function bestRectangle(size: Size, pieces: readonly boolean[]): Rectangle {
  let best = { col: 0, row: 0, cols: 0, rows: 0, score: 0 };
  for (const col of range(size.cols))
    for (const row of range(size.rows))
      for (let cols = FEWEST; cols <= Math.min(MOST, size.cols - col); cols++)
        for (let rows = 1, score = 0; rows <= Math.min(MOST, size.rows - row); rows++) {
          for (let x = col; x < col + cols; x++)
            score += Number(pieces[cellAt(size, x, row + rows - 1)]) - COST_OF_GAP;
          if (rows >= FEWEST && score > best.score) best = { col, row, cols, rows, score };
        }
  return best;
}

/** How far a dragged area's cells may be from their true size. */
const SLACK = 0.13;

/** Moves a rough area's edges onto the cells under it. Where it finds none, the edges stay. */
export function snapArea(picture: Picture, area: BoardArea): BoardArea {
  const box = {
    left: area.left * picture.width,
    top: area.top * picture.height,
    width: (area.right - area.left) * picture.width,
    height: (area.bottom - area.top) * picture.height,
  };
  function edges(axis: Axis, from: number, length: number, cells: number): number[] {
    const rough = length / cells;
    const [pitch] = pitchesIn(picture, box, axis, [rough * (1 - SLACK), rough * (1 + SLACK)]);
    if (!pitch) return [from, from + length];
    const { pixels } = pitch;
    const edge = centerIn(picture, box, axis, pixels) - pixels / 2;
    const wanted = from + (length - cells * pixels) / 2;
    const first = edge + Math.round((wanted - edge) / pixels) * pixels;
    return [first, first + cells * pixels];
  }
  const [left, right] = edges('across', box.left, box.width, area.cols);
  const [top, bottom] = edges('down', box.top, box.height, area.rows);
  return {
    ...area,
    left: left / picture.width,
    top: top / picture.height,
    right: right / picture.width,
    bottom: bottom / picture.height,
  };
}
