import { DEALERS, hasBias, isRigged, type Dealing } from '../../core/dealers';
import type { Size } from '../../core/engine';
import { swapName } from '../../core/formats';
import type { Action, GameKind } from '../../core/game';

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
};

export const actionName = (size: Size, action: Action): string => swapName(size, action.pair);
