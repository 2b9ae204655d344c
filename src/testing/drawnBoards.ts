import { OTHER } from '../core/detector/logBoard';
import { cellAt, GAP, randomStream, type Board, type Gem } from '../core/engine';
import type { BoardArea } from '../core/reader/cells';
import type { Pixels } from '../core/reader/picture';

// Boards in the styles of imaginary games, for the reader to read.

type Color = readonly number[];

const VIVID = [
  [220, 40, 50],
  [245, 140, 20],
  [240, 220, 40],
  [40, 180, 70],
  [40, 110, 235],
  [170, 60, 210],
  [235, 235, 240],
  [30, 200, 200],
  [120, 80, 40],
];

const mix = (a: Color, b: Color, share: number): Color =>
  a.map((each, i) => each + share * (b[i] - each));

const WHITE = [255, 255, 255];

/** The color at a place in a cell, from −0.5 to 0.5 each way. */
type Style = (gem: Gem, x: number, y: number, isOdd: boolean) => Color;

export const STYLES = {
  jewels(gem, x, y, isOdd) {
    const power = [2, 1, 6][gem % 3];
    const isGem = Math.abs(x) ** power + Math.abs(y) ** power < 0.38 ** power;
    const facet = x + y < 0 ? mix(VIVID[gem], WHITE, 0.35) : mix(VIVID[gem], [0, 0, 0], 0.25);
    return isGem ? facet : isOdd ? [40, 30, 60] : [60, 50, 85];
  },
  paleDots(gem, x, y) {
    if (Math.hypot(x, y) < 0.24) return mix(VIVID[gem], WHITE, 0.55);
    return Math.max(Math.abs(x), Math.abs(y)) < 0.44 ? [225, 225, 225] : WHITE;
  },
  flatTiles: (gem, x, y) => (Math.max(Math.abs(x), Math.abs(y)) < 0.45 ? VIVID[gem] : [20, 20, 20]),
} satisfies Record<string, Style>;

export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly area: BoardArea;
  readonly style: Style;
  /** The most by which a pixel is off, as compression leaves it. */
  readonly noise?: number;
}

/** Soft waves of color, behind the board and through its gaps. */
const wallpaper = (x: number, y: number): Color => [
  110 + 50 * Math.sin(x / 47 + y / 90),
  150 + 40 * Math.sin(y / 61),
  160 + 40 * Math.cos((x - y) / 83),
];

export function drawn(board: Board, { width, height, area, style, noise = 0 }: Scene): Pixels {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const random = randomStream('noise', 'start');
  function colorAt(x: number, y: number): Color {
    const across = ((x / width - area.left) / (area.right - area.left)) * board.cols;
    const down = ((y / height - area.top) / (area.bottom - area.top)) * board.rows;
    const [col, row] = [Math.floor(across), Math.floor(down)];
    const isInside = col >= 0 && row >= 0 && col < board.cols && row < board.rows;
    const gem = isInside ? board.gems[cellAt(board, col, row)] : GAP;
    const [dx, dy] = [across - col - 0.5, down - row - 0.5];
    if (gem === GAP) return wallpaper(x, y);
    if (gem >= 0) return style(gem, dx, dy, (col + row) % 2 === 1);
    const isCross = gem === OTHER && Math.abs(Math.abs(dx) - Math.abs(dy)) < 0.12;
    return isCross && Math.abs(dx) < 0.36 ? WHITE : [0, 0, 0];
  }
  for (let at = 0; at < width * height; at++) {
    const color = colorAt((at % width) + 0.5, Math.floor(at / width) + 0.5);
    for (let i = 0; i < 3; i++) data[4 * at + i] = color[i] + noise * (2 * random() - 1);
  }
  return { width, height, data };
}
