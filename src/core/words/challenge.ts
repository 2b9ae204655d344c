import type { Game } from '../game';
import type { Level } from '../levels';
import { levelName } from './levels';
import { figure } from './numbers';

/** The words beside a challenge's link. They own up to whatever the friend's game will not have. */
export function challengeMessage(game: Game, level?: Level): string {
  const { tally, rigged, assisted, turns, purchases } = game;
  const hasExtras =
    turns.some(({ action }) => action.kind === 'bomb') ||
    purchases.some(({ item }) => item === 'moves');
  const clauses = [
    `I scored ${figure(tally.score)} in Loaded Gems`,
    level && levelName(level),
    // A rigged game counts as assisted, whether or not it had a hint.
    hasExtras ? 'with bombs or extra moves' : assisted && !rigged && 'with help',
    rigged && 'but my dealer was rigged',
  ];
  return `${clauses.filter(Boolean).join(', ')}. Same start, fair dealer: can you beat it?`;
}
