import type { BoardArea } from './cells';
import { findBoard, snapArea } from './findBoard';
import { pictureOf, type Pixels } from './picture';
import { readBoard, type Reading } from './readBoard';

/** What the user has said of a picture. All that is left out is found. */
export interface Corrections {
  readonly area?: BoardArea;
  /** Whether `area` is only rough. */
  readonly snap?: boolean;
  readonly colors?: number;
}

/** Null where no board is found. */
export function readPicture(
  pixels: Pixels,
  { area, snap, colors }: Corrections = {},
): Reading | null {
  const picture = pictureOf(pixels);
  const found = area && snap ? snapArea(picture, area) : (area ?? findBoard(picture));
  return found && readBoard(picture, found, colors);
}
