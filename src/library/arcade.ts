import { dealGemByGem } from '../core/dealers/gemByGem';
import { HOLE, MARKS, STONE } from '../core/engine';
import { checkLayout, parseBoardUnder } from '../core/formats';
import { diffsOf } from '../core/playback/diff';
import { arcade as ruleset } from '../core/rulesets/arcade';
import { imported, type Rules } from './rules.js';
import type { Arcade } from './types.js';

const rules: Rules = {
  ...ruleset,
  parseBoard: (text, colors) => parseBoardUnder('arcade', text, colors),
  deal: (dropped, odds, terms) => dealGemByGem(dropped, odds, terms).gems,
  checkLayout,
  isPiece: ({ colors, gems, marks, jelly }, cell) =>
    gems[cell] !== HOLE &&
    gems[cell] >= STONE &&
    gems[cell] < colors &&
    Object.hasOwn(MARKS, String(marks?.[cell])) &&
    [0, 1, 2].includes(jelly?.[cell] ?? NaN),
  arcadeDiffs: (steps) =>
    diffsOf(steps).flatMap((diff) => (diff.kind === 'link' ? diff.arcade : [])),
};

/** Called for its value, so that no bundler keeps the name and drops the rules. */
function register(): Arcade {
  imported.arcade = rules;
  return 'arcade' as Arcade;
}

/** Pass it as `ruleset`, for specials, blockers and shaped boards. */
export const arcade: Arcade = register();
