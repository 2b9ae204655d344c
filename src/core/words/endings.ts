import { pick, randomStream, range } from '../engine';
import type { Game } from '../game';
import {
  achieved,
  BOMBS_PER_CHEST,
  levelAfter,
  standingOf,
  starsFor,
  starsOf,
  type Level,
  type Rewards,
} from '../levels';
import { countsName } from './levels';
import { plural } from './numbers';

/** Rounded down, so that only a goal that is met is 100%. The speck keeps 0.29 from being 28%. */
export const wholePercent = (progress: number): number => Math.floor(100 * progress + 1e-9);

export const goalShare = (progress: number): string => `${wholePercent(progress)}%`;

/** By the stars won. */
const PRAISE = [
  ['Got it!', 'Made it!', 'Hard won!', 'That will do!', 'Phew!'],
  ['Nicely done!', 'Well played!', 'Sharp eyes!', 'Polished!', 'Lovely work!'],
  ['Dazzling!', 'Brilliant!', 'Radiant!', 'A cut above!', 'Sparkling!', 'Magnificent!'],
];
const FLATTERY = ['You are a natural.', 'What a talent.', 'You make it look easy.'];
const LONG_CASCADE = 6;

/** A few words for a win. Levels in a row never get the same stock phrase. */
export function praiseFor(level: Level, game: Game): string {
  const { movesLeft } = standingOf(level, game);
  const last = game.turns.at(-1);
  if (level.number > 0 && !levelAfter(level)) return 'The last level falls!';
  if (level.number > 0 && level.wall) return 'Through the wall!';
  if (last?.action.kind === 'bomb') return 'Out with a bang!';
  if (movesLeft === 0) return 'On the very last move!';
  if ((last?.dealt.length ?? 0) >= LONG_CASCADE) return 'What a finish!';
  const phrases = PRAISE[starsOf(level, game) - 1];
  const own = level.number === 0;
  return own
    ? pick(phrases, randomStream(game.setup.seed, 'bot'))
    : phrases[level.number % phrases.length];
}

/** What a director who sells adds to the praise. */
export const flatteryFor = ({ number }: Level): string => FLATTERY[number % FLATTERY.length];

/** What the goal still wants. */
export const shortfallOf = ({ goal }: Level, { tally }: Game): string =>
  countsName(
    goal
      .map((target) => ({ ...target, count: target.count - achieved(target, tally) }))
      .filter(({ count }) => count > 0),
  );

/** How a game of a level ended, or where it stopped. */
export function describeEnding(level: Level, game: Game): string {
  const { progress, movesLeft, movesUsed } = standingOf(level, game);
  if (progress >= 1) {
    if (movesUsed > level.moveLimit) return 'Won, with moves that were bought.';
    const spare = level.moveLimit - movesUsed;
    return `Won with ${spare === 0 ? 'no move' : plural(spare, 'move')} to spare.`;
  }

  const how = game.position.stuck
    ? 'Stuck'
    : movesLeft > 0
      ? `Stopped with ${plural(movesLeft, 'move')} left`
      : 'Out of moves';
  return `${how}: ${shortfallOf(level, game)} short.`;
}

/** What one more star would take, if any win can earn it. */
export function nextStarAt(level: Level, stars: number): string | undefined {
  const spare = range(level.moveLimit).find(
    (left) => starsFor(level, level.moveLimit - left) > stars,
  );
  if (stars === 0 || spare === undefined) return undefined;
  const earned = starsFor(level, level.moveLimit - spare);
  return `Win with ${plural(spare, 'move')} left for ${earned === 2 ? 'two' : 'three'} stars.`;
}

/** What one win has added to the rewards. */
export function rewardsWon(before: Rewards, after: Rewards): string[] {
  return [
    after.perfect > before.perfect && 'Three stars earn a bomb!',
    after.chests > before.chests && `The chapter’s chest holds ${BOMBS_PER_CHEST} bombs!`,
  ].filter((each) => each !== false);
}
