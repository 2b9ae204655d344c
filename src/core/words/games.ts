import type { Size } from '../engine';
import { cellName, swapName } from '../formats';
import type { Action, GameKind } from '../game';

export const KIND_TITLES: Readonly<Record<GameKind, string>> = {
  endless: 'Endless game',
  short: 'Short game',
  daily: 'Daily game',
  level: 'Level',
};

export const actionName = (size: Size, action: Action): string =>
  action.kind === 'swap' ? swapName(size, action.pair) : `a bomb on ${cellName(size, action.cell)}`;
