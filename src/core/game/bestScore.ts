import { isTodays } from './daily';
import type { Game, Setup } from './game';

export type Exclusion = 'rigged' | 'helped' | 'foreseen' | 'chosen board' | 'another day';

/** Why a game does not count for a best score, if it does not. */
export function exclusionOf(game: Game, now: number): Exclusion | undefined {
  const { setup, rigged, assisted, foreseen } = game;
  if (rigged) return 'rigged';
  if (assisted) return 'helped';
  if (setup.mode === 'daily' && !isTodays(setup, now)) return 'another day';
  if (setup.board) return 'chosen board';
  return foreseen ? 'foreseen' : undefined;
}

export function bestKey({ mode, rules }: Omit<Setup, 'seed'>): string {
  const key = `${mode} ${rules.cols}x${rules.rows}x${rules.colors} ${rules.scoring}`;
  return rules.ruleset ? `${key} ${rules.ruleset}` : key;
}
