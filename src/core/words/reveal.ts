import { isRigged } from '../dealers';
import type { Push } from '../game';
import { DIRECTORS, type Attempt } from '../levels';
import { courseOf, type Leg } from '../levels/course';
import { dealingName } from './dealers';
import { plural } from './numbers';

/** A bomb is dealt for like a move, but is none. */
export function turnsName(moves: number, bombs: number): string {
  if (bombs === 0) return plural(moves, 'move');
  return `${moves > 0 ? `${plural(moves, 'move')} and ` : ''}${plural(bombs, 'bomb')}`;
}

function legsName(legs: readonly Pick<Leg, 'isBomb'>[]): string {
  const bombs = legs.filter(({ isBomb }) => isBomb).length;
  return turnsName(legs.length - bombs, bombs);
}

function tiltsIn(course: readonly Leg[]): string {
  const helped = course.filter(({ bias }) => bias > 0);
  const hindered = course.filter(({ bias }) => bias < 0);
  const on = (legs: readonly Leg[]): string =>
    legs.length === course.length && legs[legs.length - 1].move > 1
      ? 'on every move'
      : `on ${legsName(legs)}`;
  const tilts = [
    helped.length > 0 && `your way ${on(helped)}`,
    hindered.length > 0 && `against you ${on(hindered)}`,
  ].filter(Boolean);
  return tilts.length > 0 ? `tilted the deal ${tilts.join(', and ')}` : 'never tilted the deal';
}

/** How an attempt was dealt, in one sentence. It says what was done, and not what that was worth. */
export function revealOf(attempt: Attempt): string {
  const { dealing, director, secret } = attempt;
  if (dealing && isRigged(dealing))
    return `No director: this level’s link had it dealt by ${dealingName(dealing)}.`;
  const { title } = DIRECTORS[director];
  const tilts = tiltsIn(courseOf(attempt));
  if (secret) return `The secret director was ${title}, and it ${tilts}.`;
  return director === 'honest'
    ? 'The deal was fair: nobody steered a gem.'
    : `The director, ${title}, ${tilts}.`;
}

/** Pushes are averaged only with those of the same rule, side and reason, so the reason fits the mean. */
export function interventionsIn(course: readonly Leg[]): Push[] {
  const groups = new Map<string, (Push & Pick<Leg, 'isBomb'>)[]>();
  for (const { pushes, isBomb } of course)
    for (const each of pushes) {
      const key = [each.rule, each.push > 0, each.reason].join();
      groups.set(key, [...(groups.get(key) ?? []), { ...each, isBomb }]);
    }
  return [...groups.values()].map((alike) => ({
    rule: `${alike[0].rule}, on ${legsName(alike)}`,
    push: alike.reduce((sum, { push }) => sum + push, 0) / alike.length,
    reason: alike[0].reason,
  }));
}
