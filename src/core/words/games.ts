import type { Size } from '../engine';
import { cellName, quoted, swapName } from '../formats';
import { dayOf, type Action, type Exclusion, type Game, type Mode, type Setup } from '../game';
import { figure } from './numbers';

export const MODE_TITLES: Readonly<Record<Mode, string>> = {
  endless: 'Endless game',
  short: 'Short game',
  daily: 'Daily game',
  level: 'Level',
};

export const actionName = (size: Size, action: Action): string =>
  action.kind === 'swap' ? swapName(size, action.pair) : `a bomb on ${cellName(size, action.cell)}`;

export const EXCLUSIONS: Readonly<Record<Exclusion, string>> = {
  rigged: 'The dealer was rigged',
  helped: 'You had help or took a move back',
  foreseen: 'You had played this board before',
  'chosen board': 'The board came from a link',
  'another day': 'This is not today’s game',
};
/** Why a game ends where `Position.stuck` is set. */
export const STUCK =
  'No swap is left, and no reshuffle of the loose gems was found that gives one.';

/** The day that began at this time, in UTC as a daily game's seed has it: “Mar 1”. */
export const dateName = (day: number): string =>
  new Date(day).toLocaleDateString('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

/** Which game this is. A daily one has its date. */
export function gameName({ mode = 'endless', seed }: Setup): string {
  const day = mode === 'daily' ? dayOf(seed) : NaN;
  return Number.isNaN(day) ? MODE_TITLES[mode] : `Daily, ${dateName(day)}`;
}

/** How a player did against a friend's score. */
export function describeChallenge(score: number, beat: number): string {
  if (score === beat) return `You tied your friend’s ${figure(beat)}.`;
  return score > beat
    ? `You beat your friend’s ${figure(beat)} by ${figure(score - beat)}!`
    : `You are ${figure(beat - score)} short of your friend’s ${figure(beat)}.`;
}

/** What is known of a recorded game. One with no mode may be a bot's or a blind test's, so it gets no name. */
export function describeGame({ setup, rigged, assisted }: Game): string {
  const { mode = 'endless', rules, seed } = setup;
  return [
    mode !== 'endless' && mode !== 'level' && `${gameName(setup)}.`,
    rules.ruleset ? 'Arcade rules.' : 'Classic rules.',
    rigged ? 'The dealer rigged it.' : assisted && 'Played with help.',
    `Its seed, the text that decides the random gems, is ${quoted(seed)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
