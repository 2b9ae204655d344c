import type { Size } from '../engine';
import { cellName, swapName } from '../formats';
import { dayOf, type Action, type Exclusion, type Mode, type Setup } from '../game';

export const MODE_TITLES: Readonly<Record<Mode, string>> = {
  endless: 'Endless game',
  short: 'Short game',
  daily: 'Daily game',
  level: 'Level',
};

export const actionName = (size: Size, action: Action): string =>
  action.kind === 'swap' ? swapName(size, action.pair) : `a bomb on ${cellName(size, action.cell)}`;

export const EXCLUSIONS: Readonly<Record<Exclusion, string>> = {
  rigged: 'Rigged',
  helped: 'Assisted',
  foreseen: 'Played before',
  'chosen board': 'A chosen board',
  'another day': 'Not today’s game',
};
/** Why a game ends where `Position.stuck` is set. */
export const STUCK =
  'No swap is left, and no reshuffle of the loose gems was found that gives one.';

/** Which game this is. The daily one has its date, in UTC as its seed does. */
export function gameName({ mode = 'endless', seed }: Setup): string {
  const day = mode === 'daily' ? dayOf(seed) : NaN;
  if (Number.isNaN(day)) return MODE_TITLES[mode];
  const date = new Date(day).toLocaleDateString('en', {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
  return `Daily, ${date}`;
}
