import { checkLayout, parseBoardUnder } from '../core/formats';
import { provideRuleset } from '../core/rulesets';
import { arcade as rules } from '../core/rulesets/arcade';
import { layouts } from './layouts.js';
import type { Arcade } from './types.js';

layouts.arcade = {
  read: (text, colors) => parseBoardUnder('arcade', text, colors),
  check: checkLayout,
};

/** Pass it as `ruleset`, for specials, blockers and shaped boards. */
export const arcade: Arcade = provideRuleset('arcade', rules) as Arcade;
