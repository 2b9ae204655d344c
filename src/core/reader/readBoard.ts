import { colorsOn, LOG_BOARD, OTHER } from '../detector/logBoard';
import { GAP, range, scan, type Board, withGems, type Cell, type Cells } from '../engine';
import {
  cellDistance,
  cellImagesIn,
  detailOf,
  faintestOutline,
  meanColorOf,
  median,
} from './cells';
import type { BoardArea, CellImage } from './cells';
import type { Picture } from './picture';

export interface Reading {
  /** Its colors are numbered as ours are: from red through the rainbow, and then white. */
  readonly board: Board;
  readonly area: BoardArea;
  /** The cells that are worth a second look. */
  readonly doubtful: Cells;
  readonly images: readonly CellImage[];
}

/** One stage in the merging of cells that look alike. */
interface Grouping {
  readonly groups: readonly Cells[];
  /** How much further apart the next two groups are than the last two that were merged. */
  readonly jump: number;
}

const FEWEST_COLORS = 3;

/** Differences this small come from compression and scaling. */
const NOISE = 2.5;

/** Tells a board's colors apart by likeness alone. It finds their number, unless it is given. */
export function readBoard(picture: Picture, area: BoardArea, colors?: number): Reading {
  const { cols, rows } = area;
  const images = cellImagesIn(picture, area);
  const distances = images.map((a) => images.map((b) => cellDistance(a, b)));
  const between = (a: Cell, b: Cell): number => Math.min(distances[a][b], distances[b][a]);
  const gapBelow = faintestOutline(images);
  // A gap among pieces is outlined by them, but is flat where they are not.
  const details = images.map(detailOf);
  const flat = median(details) > 2 * NOISE ? median(details) / 5 : 0;
  const outlined = range(images.length).filter(
    (cell) => images[cell].outline >= gapBelow && details[cell] >= flat,
  );
  // A gem that is cut by the picture's edge has lost its outline, but still has its twins.
  const pieces = range(images.length).filter((cell) =>
    outlined.some((other) => between(cell, other) <= gapBelow / 2),
  );

  const boardOf = (groups: readonly Cells[]): Board => {
    const gems = images.map((_, cell) => (pieces.includes(cell) ? OTHER : GAP));
    groups.forEach((group, color) => group.forEach((cell) => (gems[cell] = color)));
    return { cols, rows, colors: groups.length, gems };
  };
  /** A lone cell is some other piece. So is a group that stands in runs, as no gem at rest does. */
  const colorsAmong = (groups: readonly Cells[]): Cells[] => {
    const { flags } = scan(boardOf(groups));
    return groups.filter(
      (group) => group.length > 1 && group.filter((cell) => flags[cell]).length < group.length / 2,
    );
  };

  const misfit = ({ length }: readonly Cells[]): number =>
    colors === undefined
      ? Math.max(0, FEWEST_COLORS - length, length - (LOG_BOARD.colors - 1))
      : Math.abs(length - colors);
  const [best] = groupingsOf(pieces, between)
    .map(({ groups, jump }) => ({ groups: colorsAmong(groups), jump }))
    .sort((a, b) => misfit(a.groups) - misfit(b.groups) || b.jump - a.jump);
  const groups = best.groups
    .slice(0, LOG_BOARD.colors)
    .sort((a, b) => hueOf(images[a[0]]) - hueOf(images[b[0]]));
  const board = boardOf(groups);

  const { flags } = scan(board);
  const isDoubtful = (cell: Cell): boolean => {
    const gem = board.gems[cell];
    if (gem === GAP) return images[cell].outline > 0.7 * gapBelow;
    const toColors = groups.map((group) => median(group.map((each) => between(cell, each))));
    const toOthers = Math.min(...toColors.filter((_, color) => color !== gem));
    if (gem === OTHER) return toOthers < 0.5 * images[cell].outline;
    return flags[cell] || toColors[gem] > 0.5 * toOthers;
  };
  return { board, area, doubtful: range(images.length).filter(isDoubtful), images };
}

/** In degrees from crimson. What has no hue to speak of comes after all that has. */
function hueOf(image: CellImage): number {
  const [, red, yellow] = meanColorOf(image);
  return Math.hypot(red, yellow) < 6
    ? 360
    : ((Math.atan2(yellow, red) * 180) / Math.PI + 360) % 360;
}

/** Renumbers a reading's colors after those of an earlier one of the same game. */
export function numberedLike(earlier: Reading, reading: Reading): Reading {
  const imagesOf = ({ board, images }: Reading, color: number): CellImage[] =>
    images.filter((_, cell) => board.gems[cell] === color);
  const [mine, theirs] = [reading, earlier].map(({ board }) => colorsOn(board));
  const pairs = mine.flatMap((from) =>
    theirs.map((to) => {
      const [like] = imagesOf(earlier, to);
      const distance = median(imagesOf(reading, from).map((each) => cellDistance(each, like)));
      return { from, to, distance };
    }),
  );
  const tooFar = median(pairs.map(({ distance }) => distance)) / 2;
  const numbers = new Map<number, number>();
  const isFree = (number: number): boolean => ![...numbers.values()].includes(number);
  for (const { from, to, distance } of pairs.sort((a, b) => a.distance - b.distance))
    if (distance < tooFar && !numbers.has(from) && isFree(to)) numbers.set(from, to);
  for (const from of mine.filter((color) => !numbers.has(color))) {
    const unused = range(LOG_BOARD.colors).find((to) => isFree(to) && !theirs.includes(to));
    numbers.set(from, unused ?? OTHER);
  }
  const gems = reading.board.gems.map((gem) => numbers.get(gem) ?? gem);
  return { ...reading, board: withGems({ ...reading.board, colors: Math.max(...gems) + 1 }, gems) };
}

/** Average linkage: merges the two nearest groups again and again, and gives every stage. */
function groupingsOf(cells: Cells, between: (a: Cell, b: Cell) => number): Grouping[] {
  let groups: Cells[] = cells.map((cell) => [cell]);
  const apart = cells.map((a) => cells.map((b) => between(a, b)));
  // Groups far nearer than cells usually are differ only by what lies behind them.
  const sameColor = median(apart.flat()) / 5;
  const stages: Grouping[] = [];
  for (let last = 0; groups.length > 1;) {
    let [a, b] = [0, 1];
    for (let i = 0; i < groups.length; i++)
      for (let j = i + 1; j < groups.length; j++) if (apart[i][j] < apart[a][b]) [a, b] = [i, j];
    const isOneColor = apart[a][b] < sameColor && groups[a].length > 1 && groups[b].length > 1;
    stages.push({ groups, jump: isOneColor ? 0 : (apart[a][b] + NOISE) / (last + NOISE) });
    last = apart[a][b];

    const share = groups[a].length / (groups[a].length + groups[b].length);
    for (let i = 0; i < groups.length; i++)
      apart[a][i] = apart[i][a] = share * apart[a][i] + (1 - share) * apart[b][i];
    apart.splice(b, 1);
    for (const row of apart) row.splice(b, 1);
    groups = groups.with(a, [...groups[a], ...groups[b]]).toSpliced(b, 1);
  }
  return [...stages, { groups, jump: 0 }];
}
