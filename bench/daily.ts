import { GUESSES, type Guess } from '../src/core/detector/blindTest';
import { DAILY_REFEREE, dayAt, newDailyGame, secretOfDay } from '../src/core/detector/dailyTest';
import { range } from '../src/core/engine';
import { playOut } from '../src/core/game';

// How often the daily game's answer can be told from a casual bot's score alone.

const DAYS = 2000;
const FIRST = dayAt(Date.UTC(2027, 0, 1));

interface Day {
  readonly truth: Guess;
  readonly score: number;
}

function play(day: number): Day {
  const { truth, dealing } = secretOfDay(day);
  const { game } = playOut(newDailyGame(day), DAILY_REFEREE, dealing, 'casual');
  return { truth, score: game.tally.score };
}

/** The share of days got right by saying "against" below one score, and "for" from another. */
function rightOn(days: readonly Day[], low: number, high: number): number {
  const guess = (score: number): Guess => GUESSES[Number(score >= low) + Number(score >= high)];
  return days.filter(({ truth, score }) => guess(score) === truth).length / days.length;
}

// The two scores are chosen on some days and judged on others, or the best would flatter itself.
const [chosenOn, judgedOn] = [0, DAYS].map((from) =>
  range(DAYS).map((n) => play(FIRST + from + n)),
);
const scores = range(200).map((n) => 5 * n);
const [{ low, high }] = scores
  .flatMap((low) => scores.filter((high) => high >= low).map((high) => ({ low, high })))
  .map((pair) => ({ ...pair, right: rightOn(chosenOn, pair.low, pair.high) }))
  .sort((a, b) => b.right - a.right);

function report(right: number): string {
  const margin = 1.96 * Math.sqrt((right * (1 - right)) / DAYS);
  return `${(100 * right).toFixed(1)}% ±${(100 * margin).toFixed(1)} of ${DAYS} days`;
}
console.log(
  `Against below ${low}, for from ${high}: right on ${report(rightOn(judgedOn, low, high))}`,
);
console.log(`Always fair: right on ${report(rightOn(judgedOn, 0, Infinity))}`);
