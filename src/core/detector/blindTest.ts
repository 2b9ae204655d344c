import { dealingOf, FAIR, isRigged, type BuiltInDealing, type Dealing } from '../dealers';
import { pick, randomStream, range } from '../engine';
import { DEFAULT_RULES, limitedPlay, newGame, resolveMove } from '../game';
import type { Action, Game, Move, Position, Referee } from '../game';
import { logSum } from './evidence';

export const BLIND_MOVES = 15;
export const GUESSES = ['against', 'fair', 'for'] as const;
export type Guess = (typeof GUESSES)[number];

const FAIR_SIDE = ['fair', dealingOf('fair')] as const;

/** Shared links depend on this order. All deal gem by gem, so none is slower than another. */
const HIDDEN: readonly (readonly [Guess, BuiltInDealing])[] = [
  ...range(6).map(() => FAIR_SIDE),
  ['against', dealingOf('stingy')],
  ['against', dealingOf('dice', -1)],
  ['against', dealingOf('weighted', -1)],
  ['for', dealingOf('dice', 0.5)],
  ['for', dealingOf('weighted', 0.25)],
  ['for', dealingOf('weighted', 0.5)],
];

/** A trial's name decides its dealer, so a link need not spell it out. */
export function secretOf(trial: string): {
  readonly truth: Guess;
  readonly dealing: BuiltInDealing;
} {
  const [truth, dealing] = pick(HIDDEN, randomStream(`hidden ${trial}`, 'start'));
  return { truth, dealing };
}

export const newBlindGame = (trial: string): Game =>
  newGame({ seed: `blind ${trial}`, rules: DEFAULT_RULES });

export const BLIND_REFEREE: Referee = { ...limitedPlay(BLIND_MOVES), allowsHelp: false };

/** A hidden dealer deals, but the move says "fair", so that not even the save gives it away. */
export const resolveHidden = (dealing: Dealing, position: Position, action: Action): Move => ({
  ...resolveMove(position, action, dealing, true),
  dealing: FAIR,
});

/** A hidden dealer's game, with that dealer named in its record. */
export function withDealer(dealing: Dealing, game: Game): Game {
  const rigged = isRigged(dealing);
  const turns = game.turns.map((turn) => ({ ...turn, dealing }));
  return { ...game, turns, rigged, assisted: rigged };
}

export const resolveBlind = (trial: string, position: Position, action: Action): Move =>
  resolveHidden(secretOf(trial).dealing, position, action);

export const unmasked = (trial: string, game: Game): Game =>
  withDealer(secretOf(trial).dealing, game);

/** How often a guesser who can tell is right: 55%, 65%, … 95%. */
const SKILLS = range(5).map((step) => 0.55 + step / 10);

/**
 * The evidence that some guesses beat chance, on the detector's scale. No blind guess is right more
 * than half of the time, so luck reaches the threshold at most 1% of the time, however often we look.
 */
export function evidenceOfSkill(right: number, wrong: number): number {
  const logs = SKILLS.map(
    (skill) => right * Math.log10(2 * skill) + wrong * Math.log10(2 * (1 - skill)),
  );
  return logSum(logs) - Math.log10(SKILLS.length);
}
