import type { Combination, Hit, Match } from '../../../core/engine';

// The first words of the statements that ran, where a step has several ways through its function.

const REWARD_LINES = {
  prism: 'if (longest.length >= 5',
  blast: 'if (runs.length > 1',
  across: 'if (longest.length === 4',
  down: 'if (longest.length === 4',
};

export function matchLines({ locked, reward }: Match): string[] {
  if (locked) return ['const locked', 'const reward'];
  return [reward ? REWARD_LINES[reward.special] : 'return null'];
}

const TWO_MARKS = ['const blasts', 'const name = PAIRINGS', 'return { ...both, name, cells'];
const HANDED_ON = ['const converted', 'return { ...hits, name, converted'];

export const COMBINE_LINES: Readonly<Record<Combination['name'], readonly string[]>> = {
  'stripe-stripe': TWO_MARKS,
  'stripe-blast': TWO_MARKS,
  'blast-blast': TWO_MARKS,
  'prism-gem': ['const alike', 'const hits', 'if (board.marks[partner]'],
  'prism-stripe': HANDED_ON,
  'prism-blast': HANDED_ON,
  'prism-prism': ['if (prisms.length === 2'],
};

const EFFECT_LINES = {
  unlocked: "marks[cell] = 'plain'",
  cracked: "if (effect === 'cracked'",
  cleared: "if (effect === 'cleared'",
  broken: "if (effect === 'cleared'",
};

export function strikeLines(hits: readonly Hit[]): string[] {
  if (hits.length === 0) return ['if (!effect)'];
  const jelly = hits.some(({ tookJelly }) => tookJelly) ? ['if (tookJelly)'] : [];
  return [...new Set(hits.map(({ effect }) => EFFECT_LINES[effect])), ...jelly];
}
