import { colorName, escapeControls } from '../formats';
import type { Goal, Level, Target } from '../levels';
import type { LevelHint } from '../levels/hints';
import { listName, plural } from './numbers';

/** Such as “12 red”, “300 points” or “all the jelly”. */
export function targetName({ count, gem, obstacle }: Target): string {
  if (obstacle) return `all the ${obstacle}`;
  return `${count} ${gem === undefined ? 'points' : colorName(gem)}`;
}

export const goalName = (goal: Goal): string => listName(goal.map(targetName));

export const levelName = ({ number, name }: Level): string =>
  number ? `Level ${number}: ${escapeControls(name)}` : escapeControls(name);

const NOUNS = { crates: 'crate', locks: 'lock' } as const;

function countName({ count, gem, obstacle }: Target): string {
  if (obstacle === 'jelly') return `${count} jelly`;
  if (obstacle) return plural(count, NOUNS[obstacle]);
  return gem === undefined ? plural(count, 'point') : `${count} ${colorName(gem)}`;
}

/** Such as “3 jelly and 1 crate”. */
export const countsName = (targets: readonly Target[]): string => listName(targets.map(countName));

/** A level's goal, as an order. */
export function goalInstruction({ goal, moveLimit }: Level): string {
  const verb = goal.some(({ obstacle }) => obstacle) ? 'Clear' : 'Collect';
  return `${verb} ${goalName(goal)} in ${plural(moveLimit, 'move')}.`;
}

const HINT_REASONS = {
  wins: 'This swap wins the level.',
  combines: 'This swap sets off something big.',
  opens: 'This swap hits what is in the way.',
  'starts-combo': 'This swap starts a combo that helps the goal.',
  stirs: 'This swap stirs the board, for better chances.',
};

/** Why a hint points where it does. */
export function hintReason(hint: LevelHint): string {
  if (hint.why === 'collects') {
    const verb = hint.targets.some(({ obstacle }) => obstacle) ? 'clears' : 'collects';
    return `This swap ${verb} ${countsName(hint.targets)}.`;
  }
  if (hint.why !== 'makes') return HINT_REASONS[hint.why];
  const { special } = hint;
  return `This swap makes a ${special === 'across' || special === 'down' ? 'stripe' : special}.`;
}
