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

/** For a program that imports a ruleset outright, and cannot wait. */
export function provideRuleset<Name extends RulesetName>(name: Name, ruleset: Ruleset): Name {
  loaded[name] = ruleset;
  return name;
}

/** Its code could not be fetched. */
export class RulesetFailed extends Error {}

let arcadeLoad: Promise<void> | undefined;

/** The load to wait for, the same one each time, or nothing for the rules that are built in. */
export function loadRuleset(name: RulesetName = 'classic'): Promise<void> | undefined {
  if (name === 'classic') return undefined;
  return (arcadeLoad ??= import('./arcade').then(
    ({ arcade }) => void (loaded.arcade = arcade),
    (cause: unknown) => {
      throw new RulesetFailed(`The ${name} rules failed to load.`, { cause });
    },
  ));
}

/** For programs in which size does not matter. */
export const loadEveryRuleset = (): Promise<unknown> =>
  Promise.all(RULESET_NAMES.map(async (name) => loadRuleset(name)));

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
