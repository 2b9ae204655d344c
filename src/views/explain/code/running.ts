import { searches, type Dealing } from '../../../core/dealers';
import type { StepOf } from '../../../core/engine';
import { dealerOf } from '../../../core/explain/dealerOf';
import type { Moment } from '../../../core/explain/moments';
import { linesStarting } from './listings';
import { dealerSource, MOVES, RULES, type Source } from './sources';

export interface Running extends Source {
  readonly lit: readonly number[];
}

const at = ({ title, code }: Source, ...starts: string[]): Running => ({
  title,
  code,
  lit: linesStarting(code, ...starts),
});

/** The code that is running at a moment, with its lines. Each kind of step has its case here. */
export function runningAt({ focus, links }: Moment, dealing: Dealing): Running {
  switch (focus.kind) {
    case 'start':
      if (focus.blast) return at(MOVES.bomb, 'const cells');
      return at(focus.pair ? RULES.swap : RULES.cascade);
    case 'swap':
      return at(RULES.swap, 'gems[a] =', 'gems[b] =');
    case 'refuse':
      return at(MOVES.swap, 'if (!steps.some');
    case 'line': {
      const counting = ['count += 1', 'if (nextIsAlike'];
      return at(RULES.scan, ...counting, focus.runs.length > 0 ? 'if (count >= 3)' : 'count = 0');
    }
    case 'scan':
      if (links === 0) {
        return at(RULES.scan, ...(focus.runs.length > 0 ? ['if (count >= 3)'] : []), 'return');
      }
      return at(RULES.cascade, 'const found', ...(focus.runs.length > 0 ? [] : ['if (found.runs']));
    case 'clear':
      return at(RULES.clear, 'for (const cell');
    case 'drop':
      return focus.falls.length > 0
        ? at(RULES.drop, 'const to', 'gems[to] =', 'gems[from] =')
        : at(RULES.drop, 'holes += 1');
    case 'fill':
      return dealt(focus, dealing);
    case 'gem':
      return dealt(focus.fill, dealing);
    case 'match':
      return at(MOVES.arcade, 'const matches');
    case 'combine':
      return at(MOVES.arcade, 'const combination');
    case 'fire':
    case 'forge':
      return at(MOVES.arcade, 'steps.push(...playLink');
    case 'stuck':
      return at(MOVES.arcade);
    case 'probe':
      return at(MOVES.dead, focus.swaps > 0 ? 'if (!isDead' : 'const mixed');
    case 'reshuffle':
      return at(RULES.reshuffle, focus.recolored.length > 0 ? 'return layOut' : 'for (let tries');
  }
}

function dealt({ reasons }: StepOf<'fill'>, dealing: Dealing): Running {
  if (reasons.kind === 'recorded') return at(RULES.fill, 'for (let i');
  if (reasons.kind === 'failsafe') return at(MOVES.failsafe, 'const free', 'gems[cell] = pick');
  const { dealer } = dealerOf(reasons, dealing);
  const { title, code } = dealerSource(dealer);
  return at({ title: `fill, by ${title}`, code }, searches(dealer) ? 'search(terms' : 'odds');
}
