import type { Size } from '../engine';
import { cellName, swapName } from '../formats';
import type { Action, Mode } from '../game';

export const MODE_TITLES: Readonly<Record<Mode, string>> = {
  endless: 'Endless game',
  short: 'Short game',
  daily: 'Daily game',
  level: 'Level',
};

export const actionName = (size: Size, action: Action): string =>
  action.kind === 'swap' ? swapName(size, action.pair) : `a bomb on ${cellName(size, action.cell)}`;
