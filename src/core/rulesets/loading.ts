import { RULESET_NAMES, type RulesetName, type Shape } from '../engine';
import { classic } from './classic';
import type { Ruleset } from './ruleset';

const loaded: Partial<Record<RulesetName, Ruleset>> = { classic };

/** Says nothing about the data at hand: load the ruleset, and try again. */
export class RulesetNotLoaded extends Error {
  constructor(readonly ruleset: RulesetName) {
    super(`The ${ruleset} rules have not loaded.`);
  }
}

/** The ruleset of some rules, or of a board. */
export function rulesetOf({ ruleset = 'classic' }: Pick<Shape, 'ruleset'>): Ruleset {
  const found = loaded[ruleset];
  if (!found) throw new RulesetNotLoaded(ruleset);
  return found;
}

export async function loadRuleset(name: RulesetName = 'classic'): Promise<void> {
  if (name === 'arcade') loaded.arcade ??= (await import('./arcade')).arcade;
}

/** For programs in which size does not matter. */
export const loadEveryRuleset = (): Promise<unknown> => Promise.all(RULESET_NAMES.map(loadRuleset));

/** Does some work, and starts it again if it needed a ruleset that first had to load. */
export async function withRulesets<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof RulesetNotLoaded)) throw error;
    await loadRuleset(error.ruleset);
    return withRulesets(work);
  }
}
