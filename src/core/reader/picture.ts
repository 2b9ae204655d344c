import { InputError } from '../formats';

/** Pixels as a canvas gives them: red, green, blue and alpha, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** Colors in CIE Lab, three numbers each, in which distance is how different two colors look. */
export type Colors = Float32Array;

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly colors: Colors;
  /** For each corner between pixels, the sum of all colors above it and to its left. */
  readonly sums: Float64Array;
}

/** A part of a picture, in pixels that need not be whole. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** More pixels than this read no better. */
const MOST_PIXELS = 300_000;

// Both limits are well above what a phone makes.
const MOST_MEGAPIXELS = 50;
export const MOST_MINUTES = 120;

/** The size at which a picture or a frame is kept, to show and to read. */
export function stillSize(width: number, height: number): { width: number; height: number } {
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new InputError(
      `That is over the limit of ${MOST_MEGAPIXELS} million pixels. Use a screenshot.`,
    );
  const scale = Math.min(1, Math.sqrt((4 * MOST_PIXELS) / (width * height)));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte < 11 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

const perceived = (light: number): number =>
  light > 0.008856 ? Math.cbrt(light) : 7.787 * light + 16 / 116;

/** Shrinks pixels to at most `MOST_PIXELS`, and turns them into Lab. */
export function pictureOf(pixels: Pixels): Picture {
  const scale = Math.max(1, Math.sqrt((pixels.width * pixels.height) / MOST_PIXELS));
  const width = Math.max(1, Math.floor(pixels.width / scale));
  const height = Math.max(1, Math.floor(pixels.height / scale));
  const totals = new Float32Array(4 * width * height);
  for (let y = 0, from = 0; y < pixels.height; y++) {
    const row = Math.floor(((y + 0.5) * height) / pixels.height) * width;
    for (let x = 0; x < pixels.width; x++, from += 4) {
      const to = 4 * (row + Math.floor(((x + 0.5) * width) / pixels.width));
      for (let i = 0; i < 3; i++) totals[to + i] += LINEAR[pixels.data[from + i]];
      totals[to + 3] += 1;
    }
  }

  const colors = new Float32Array(3 * width * height);
  for (let at = 0; at < width * height; at++) {
    const count = totals[4 * at + 3];
    const red = totals[4 * at] / count;
    const green = totals[4 * at + 1] / count;
    const blue = totals[4 * at + 2] / count;
    const y = perceived(0.2126 * red + 0.7152 * green + 0.0722 * blue);
    colors[3 * at] = 116 * y - 16;
    colors[3 * at + 1] = 500 * (perceived(0.4339 * red + 0.3762 * green + 0.1899 * blue) - y);
    colors[3 * at + 2] = 200 * (y - perceived(0.0177 * red + 0.1095 * green + 0.8728 * blue));
  }
  return { width, height, colors, sums: sumsOf(colors, width, height) };
}

function sumsOf(colors: Colors, width: number, height: number): Float64Array {
  const stride = 3 * (width + 1);
  const sums = new Float64Array(stride * (height + 1));
  for (let y = 0, from = 0; y < height; y++) {
    for (let at = (y + 1) * stride + 3; at < (y + 2) * stride; at++)
      sums[at] = colors[from++] + sums[at - 3] + sums[at - stride] - sums[at - stride - 3];
  }
  return sums;
}

/** How different two colors look, each given by its list and its place in it. */
export function difference(first: Colors, a: number, second: Colors, b: number): number {
  const light = first[3 * a] - second[3 * b];
  const red = first[3 * a + 1] - second[3 * b + 1];
  const yellow = first[3 * a + 2] - second[3 * b + 2];
  return Math.sqrt(light * light + red * red + yellow * yellow);
}

/** A box as `side` × `side` mean colors. What lies past the picture's edge repeats that edge. */
export function thumbnailOf(picture: Picture, box: Box, side: number): Colors {
  const thumbnail = new Float32Array(3 * side * side);
  const [across, down] = [box.width / side, box.height / side];
  for (let y = 0, at = 0; y < side; y++) {
    const [top, bottom] = inside(box.top + y * down, down, picture.height);
    for (let x = 0; x < side; x++) {
      const [left, right] = inside(box.left + x * across, across, picture.width);
      for (let channel = 0; channel < 3; channel++) {
        const sum =
          sumAt(picture, right, bottom, channel) -
          sumAt(picture, left, bottom, channel) -
          sumAt(picture, right, top, channel) +
          sumAt(picture, left, top, channel);
        thumbnail[at++] = sum / ((right - left) * (bottom - top));
      }
    }
  }
  return thumbnail;
}

function inside(from: number, length: number, limit: number): [number, number] {
  const start = Math.max(0, Math.min(from, limit - length));
  return [start, Math.min(limit, start + length)];
}

function sumAt({ width, height, sums }: Picture, x: number, y: number, channel: number): number {
  const col = Math.min(width - 1, Math.floor(x));
  const row = Math.min(height - 1, Math.floor(y));
  const above = 3 * (row * (width + 1) + col) + channel;
  const below = above + 3 * (width + 1);
  const upper = sums[above] + (x - col) * (sums[above + 3] - sums[above]);
  const lower = sums[below] + (x - col) * (sums[below + 3] - sums[below]);
  return upper + (y - row) * (lower - upper);
}
