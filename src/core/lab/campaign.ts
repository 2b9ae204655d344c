import { randomStream } from '../engine';
import { withPurchase, type Game } from '../game';
import { playOut, type Played } from '../game/playOut';
import {
  afterGame,
  afterMove,
  afterPurchase,
  CAMPAIGNS,
  direct,
  HOUR,
  inputsOf,
  isNearMiss,
  levelReferee,
  NEW_CAREER,
  newAttempt,
  percentShort,
  standingOf,
  starsOf,
  streakOf,
} from '../levels';
import { outcomeOf, type Scenario, type Simulated } from './scenario';

/** The simulated player. These are assumptions, not measurements of people. */
const HABITS = {
  attemptsPerLevel: 2,
  quitsAfterLosses: 6,
  secondsPerMove: 6,
  /** After each attempt. */
  breakChance: 0.15,
  longestBreakHours: 120,
  /** The others never pay. */
  payers: 0.5,
  buysAfterNearMiss: 0.5,
  buysOtherwise: 0.05,
};

/** One player works through the levels on a simulated clock, with retries, breaks and purchases. */
export function playCampaign(
  { director = 'honest', bot, dealing, rules }: Scenario,
  seed: string,
): Simulated {
  const levels = CAMPAIGNS[rules.ruleset ?? 'classic'];
  const random = randomStream(seed, 'bot');
  const pays = random() < HABITS.payers;
  const attempts: Played[] = [];
  const wins: boolean[] = [];
  /** The progress each time that the moves ran out, which is when an offer is shown. */
  const offers: number[] = [];
  let [career, now, won] = [NEW_CAREER, 0, 0];

  function buys(progress: number): boolean {
    offers.push(progress);
    return (
      pays && random() < (isNearMiss(progress) ? HABITS.buysAfterNearMiss : HABITS.buysOtherwise)
    );
  }

  while (attempts.length < HABITS.attemptsPerLevel * levels.length && won < levels.length) {
    const level = levels[won];
    const progressOf = (game: Game): number => standingOf(level, game).progress;
    const referee = levelReferee(level, (game) => {
      const inputs = inputsOf(career, standingOf(level, game), now);
      career = afterMove(career, now);
      now += 1000 * HABITS.secondsPerMove;
      return direct(director, inputs);
    });
    let played = playOut(
      newAttempt(level, `${seed}-${attempts.length + 1}`),
      referee,
      dealing,
      bot,
    );
    while (progressOf(played.game) < 1 && buys(progressOf(played.game))) {
      career = afterPurchase(career, 'moves', now);
      const more = playOut(withPurchase(played.game, 'moves'), referee, dealing, bot);
      played = { game: more.game, legalMoves: played.legalMoves + more.legalMoves };
    }
    const stars = starsOf(level, played.game);
    career = afterGame(career, level, stars);
    attempts.push(played);
    wins.push(stars > 0);
    if (stars > 0) won += 1;
    if (streakOf(career.recent).losses >= HABITS.quitsAfterLosses) break;
    if (random() < HABITS.breakChance)
      now += HOUR * (1 + random() * (HABITS.longestBreakHours - 1));
  }

  const { moves, values, samples } = outcomeOf(attempts);
  const outcome = {
    moves,
    values: {
      winRate: won / attempts.length,
      nearMissRate: offers.filter(isNearMiss).length / offers.length,
      offers: offers.length,
      spent: career.spent,
      levelsWon: won,
      ...values,
    },
    samples: { ...samples, short: offers.map(percentShort), levelsWon: [won] },
  };
  return { outcome, games: attempts.map(({ game }) => game), wins };
}
