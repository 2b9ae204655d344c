import { COLOR_NAMES, isBlocker, type Board, type Gem } from '../engine';
import { InputError, quoted } from '../formats';
import { OBSTACLES, type Obstacle, type Tally } from '../game';
import type { Wants } from '../search';

/** So many points, so many gems of one color, or all of one obstacle. */
export interface Target {
  readonly count: number;
  readonly gem?: Gem;
  readonly obstacle?: Obstacle;
}

/** Every target must be met. */
export type Goal = readonly Target[];

export const MAX_TARGET = 1_000_000;

export function achieved({ gem, obstacle, count }: Target, tally: Tally): number {
  if (obstacle) return Math.min(count, tally.broken?.[obstacle] ?? 0);
  return Math.min(count, gem === undefined ? tally.score : tally.byColor[gem]);
}

/** From 0 to 1. */
export function progressOf(goal: Goal, tally: Tally): number {
  const sum = (part: (target: Target) => number): number =>
    goal.reduce((total, target) => total + part(target), 0);
  return sum((target) => achieved(target, tally)) / sum(({ count }) => count);
}

/** What is left of a goal, as bots and dealers take it. */
export function wantsOf(goal: Goal, tally: Tally): Wants {
  const wants = { points: 0, byColor: COLOR_NAMES.map(() => 0), jelly: 0, crates: 0, locks: 0 };
  for (const target of goal) {
    const left = target.count - achieved(target, tally);
    if (target.gem === undefined) wants[target.obstacle ?? 'points'] = left;
    else wants.byColor[target.gem] = left;
  }
  return wants;
}

/** Jelly counts in layers, and a stone as one crate. */
export function obstaclesIn(layout: Board | undefined): Record<Obstacle, number> {
  return {
    jelly: layout?.jelly?.reduce((sum, layers) => sum + layers, 0) ?? 0,
    crates: layout?.gems.filter(isBlocker).length ?? 0,
    locks: layout?.marks?.filter((mark) => mark === 'lock').length ?? 0,
  };
}

const makeTargetText = ({ count, gem, obstacle }: Target): string =>
  obstacle ?? `${count}${gem === undefined ? '' : COLOR_NAMES[gem]}`;

/** `300` is points, `20red-20blue` is gems, and `jelly` is all of it. */
export const makeGoalText = (goal: Goal): string => goal.map(makeTargetText).join('-');

const OBSTACLE_WORDS: Readonly<Record<Obstacle, RegExp>> = {
  jelly: /^jell(y|ies)$/,
  crates: /^(crate|stone)s?$/,
  locks: /^locks?$/,
};

export function parseGoal(text: string, colors: number, layout?: Board): Goal {
  const goal = text
    .toLowerCase()
    .replace(/(?<=\d)[, ](?=\d{3}(\D|$))/g, '')
    .split(/[-+&]|\band\b/)
    .map((part) => obstacleTarget(part.trim(), layout) ?? countedTarget(part.trim(), colors, text));
  if (new Set(goal.map(({ gem, obstacle }) => gem ?? obstacle)).size < goal.length) {
    throw new InputError(`goal names one target twice: ${quoted(text)}.`);
  }
  return goal;
}

function obstacleTarget(word: string, layout?: Board): Target | undefined {
  const obstacle = OBSTACLES.find((each) => OBSTACLE_WORDS[each].test(word));
  if (!obstacle) return undefined;
  const count = obstaclesIn(layout)[obstacle];
  if (count === 0) throw new InputError(`goal asks for ${obstacle}, but the board has none.`);
  return { count, obstacle };
}

function countedTarget(part: string, colors: number, text: string): Target {
  const names: readonly string[] = COLOR_NAMES.slice(0, colors);
  const [, digits, word] = /^(\d+) *([a-z]*?)s?$/.exec(part) ?? [];
  const count = Number(digits);
  if (count > MAX_TARGET)
    throw new InputError(`goal can ask for at most ${MAX_TARGET}, not ${quoted(text)}.`);
  if (count >= 1 && (word === '' || word === 'point')) return { count };
  if (count >= 1 && names.includes(word)) return { count, gem: names.indexOf(word) };
  throw new InputError(
    `goal must be points, such as 300, gems of this board’s colors, such as 20red-20blue, or jelly, crates or locks, not ${quoted(text)}.`,
  );
}
