import { DEALERS, hasBias, isRigged, type Dealing } from '../../core/dealers';
import type { Size } from '../../core/engine';
import { cellName, colorName, swapName } from '../../core/formats';
import type { Action, GameKind } from '../../core/game';
import type { Goal, Level } from '../../core/levels';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const plural = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** With a real minus sign, and at most two decimals. */
export function signed(value: number): string {
  const size = Number(Math.abs(value).toFixed(2));
  return size === 0 ? '0' : `${value < 0 ? '−' : '+'}${size}`;
}

export function dealingName({ dealer, bias }: Dealing): string {
  const { title } = DEALERS[dealer];
  return hasBias(dealer) ? `${title} ${signed(bias)}` : title;
}

/** Whose side a dealer is on. */
export function leaningOf(dealing: Dealing): 'against' | 'for' | 'plain' {
  if (!isRigged(dealing)) return 'plain';
  return dealing.bias < 0 || DEALERS[dealing.dealer].side === 'against' ? 'against' : 'for';
}

export const KIND_TITLES: Readonly<Record<GameKind, string>> = {
  endless: 'Endless game',
  short: 'Short game',
  daily: 'Daily game',
  level: 'Level',
};

export const actionName = (size: Size, action: Action): string =>
  action.kind === 'swap' ? swapName(size, action.pair) : `a bomb on ${cellName(size, action.cell)}`;

export function goalName(goal: Goal): string {
  const targets = goal.map(
    ({ count, gem }) => `${count} ${gem === undefined ? 'points' : colorName(gem)}`,
  );
  return new Intl.ListFormat('en').format(targets);
}

export const levelName = ({ number, name }: Level): string =>
  number ? `Level ${number}: ${name}` : name;
