import { isBuiltIn, searches, type Dealing } from '../../../core/dealers';
import type { Combination, Hit, Match, Special, StepOf } from '../../../core/engine';
import { dealerOf, type ShownStep } from '../../../core/explain/shownSteps';
import { linesStarting } from './listings';
import { ARCADE, dealerSource, GOAL_DEALER, MOVES, RULES, type Source } from './sources';

export interface Running extends Source {
  readonly lit: readonly number[];
}

const at = (source: Source, ...starts: string[]): Running => ({
  ...source,
  lit: linesStarting(source.code, ...starts),
});

/** The code that is running at a step, with its lines. Each kind of step has its case here. */
export function runningAt({ focus, links }: ShownStep, dealing?: Dealing): Running {
  const isArcade = focus.board.ruleset === 'arcade';
  const [rules, moves] = isArcade ? [ARCADE, ARCADE] : [RULES, MOVES];
  switch (focus.kind) {
    case 'start':
      if (focus.blast) return at(moves.bomb, 'const cells');
      return at(focus.pair ? rules.swap : rules.cascade);
    case 'swap':
      if (isArcade) return at(ARCADE.swap, 'gems[a] =', 'gems[b] =', 'marks[a] =', 'marks[b] =');
      return at(RULES.swap, 'gems[a] =', 'gems[b] =');
    case 'refuse':
      if (isArcade) return at(ARCADE.move, focus.immovable ? 'if (!isLoose' : 'if (!isLegal');
      return at(MOVES.swap, 'if (!steps.some');
    case 'line': {
      const counting = ['count += 1', 'if (nextIsAlike'];
      return at(RULES.scan, ...counting, focus.runs.length > 0 ? 'if (count >= 3)' : 'count = 0');
    }
    case 'scan':
      if (links === 0) {
        return at(RULES.scan, ...(focus.runs.length > 0 ? ['if (count >= 3)'] : []), 'return');
      }
      if (isArcade)
        return at(
          ARCADE.cascade,
          'const { runs',
          ...(focus.runs.length > 0 ? [] : ['if (runs.length === 0']),
        );
      return at(RULES.cascade, 'const found', ...(focus.runs.length > 0 ? [] : ['if (found.runs']));
    case 'clear':
      return focus.hits
        ? at(ARCADE.strike, ...strikeLines(focus.hits))
        : at(RULES.clear, 'for (const cell');
    case 'drop':
      return focus.falls.length > 0
        ? at(
            rules.drop,
            'const to',
            ...(isArcade ? ['if (to !=='] : ['gems[to] =', 'gems[from] =']),
          )
        : at(rules.drop, isArcade ? 'const to' : 'holes += 1');
    case 'fill':
      return dealt(focus, dealing);
    case 'gem':
      return dealt(focus.fill, dealing);
    case 'match':
      return at(ARCADE.match, ...new Set(focus.matches.flatMap(matchLines)));
    case 'combine':
      return at(ARCADE.combine, ...COMBINE_LINES[focus.name]);
    case 'fire':
      if (focus.special === 'bomb') return at(ARCADE.bomb, 'const cells');
      if (focus.special !== 'prism')
        return at(ARCADE.fire, 'cells = areaOf', 'for (const cell of cells');
      return at(ARCADE.fire, 'colors ??=', 'color = colors', 'if (color !==');
    case 'forge':
      return at(ARCADE.forge, 'gems[cell] =', 'marks[cell] =');
    case 'stuck':
      return at(ARCADE.dead, 'if (!mixed)');
    case 'no-swap':
      return at(moves.dead, 'const mixed');
    case 'reshuffle':
      if (focus.recolored.length === 0) return at(rules.reshuffle, 'for (let tries');
      return at(rules.reshuffle, isArcade ? 'return built' : 'return layOut');
  }
}

function dealt({ reasons, spawns, board }: StepOf<'fill'>, dealing?: Dealing): Running {
  if (spawns.length === 0) return at(RULES.fill, 'const holes');
  if (reasons.kind === 'failsafe' && board.ruleset) return at(ARCADE.failsafe, 'gems[cell] = pick');
  if (reasons.kind === 'recorded' || !dealing) return at(RULES.fill, 'for (let i');
  if (reasons.kind === 'failsafe') return at(MOVES.failsafe, 'const free', 'gems[cell] = pick');
  if (dealing.dealer === 'own' && typeof dealing.code === 'string') {
    const { name, code } = dealing;
    return { title: `fill, by ${name}`, code, editor: { name }, lit: [] };
  }
  if (!isBuiltIn(dealing)) return at(RULES.fill, 'for (let i');
  if (dealing.wants)
    return at(
      { ...GOAL_DEALER, title: `fill, by ${GOAL_DEALER.title}` },
      'const help',
      'return chances',
    );
  const { dealer } = dealerOf(reasons, dealing);
  const source = dealerSource(dealer);
  return at(
    { ...source, title: `fill, by ${source.title}` },
    searches(dealer) ? 'search(terms' : 'odds',
  );
}

// The first words of the statements that ran, where a step has several ways through its function.

const REWARD_LINES: Partial<Record<Special, string>> = {
  prism: 'if (longest.length >= 5',
  blast: 'if (runs.length > 1',
  across: 'if (longest.length === 4',
  down: 'if (longest.length === 4',
};

function matchLines({ locked, reward }: Match): string[] {
  if (locked) return ['const locked', 'const reward'];
  return [reward ? (REWARD_LINES[reward.special] ?? 'const reward') : 'return null'];
}

const TWO_MARKS = ['const blasts', 'const { name, area }', 'return { ...both, name, cells'];
const HANDED_ON = ['const converted', 'return { ...hits, name, converted'];

const COMBINE_LINES: Readonly<Record<Combination['name'], readonly string[]>> = {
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

function strikeLines(hits: readonly Hit[]): string[] {
  if (hits.length === 0) return ['if (!effect)'];
  const jelly = hits.some(({ tookJelly }) => tookJelly) ? ['if (tookJelly)'] : [];
  return [...new Set(hits.map(({ effect }) => EFFECT_LINES[effect])), ...jelly];
}
