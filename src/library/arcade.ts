import { checkLayout, parseBoardUnder } from '../core/formats';
import { arcade as rules } from '../core/rulesets/arcade';
import { imported } from './options.js';
import type { Arcade } from './types.js';

/** Called for its value, so that no bundler keeps the name and drops the rules. */
function register(): Arcade {
  imported.arcade = {
    ...rules,
    parseBoard: (text, colors) => parseBoardUnder('arcade', text, colors),
    checkLayout,
  };
  return 'arcade' as Arcade;
}

/** Pass it as `ruleset`, for specials, blockers and shaped boards. */
export const arcade: Arcade = register();
