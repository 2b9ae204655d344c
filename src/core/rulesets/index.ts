import type { RulesetName, Shape } from '../engine';
import { arcade } from './arcade';
import { classic } from './classic';
import type { Ruleset } from './ruleset';

export type * from './ruleset';

const RULESETS: Readonly<Record<RulesetName, Ruleset>> = { classic, arcade };

/** The ruleset of some rules, or of a board. */
export const rulesetOf = ({ ruleset = 'classic' }: Pick<Shape, 'ruleset'>): Ruleset =>
  RULESETS[ruleset];
