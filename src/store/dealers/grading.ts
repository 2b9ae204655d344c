import type { Dealing } from '../../core/dealers';
import type { Grade } from '../../core/detector/reportCard';
import { seedOfGame, type Rules } from '../../core/game';
import { freshSeed } from '../../platform/freshSeed';
import { connectEveryCore } from '../lab/workers';

export const GRADED_GAMES = 200;

/** Plays a dealer on seeds that nobody has seen, until all games are in or it is called off. */
export async function gradeDealer(
  dealing: Dealing,
  rules: Rules,
  signal: AbortSignal,
  onGrade: (count: number) => void,
): Promise<Grade[]> {
  const seed = freshSeed();
  const workers = connectEveryCore();
  const stopAll = (): void => workers.forEach(({ stop }) => stop());
  signal.onabort = stopAll;
  const grades: Grade[] = [];
  let next = 0;
  await Promise.all(
    workers.map(async ({ ask }) => {
      while (next < GRADED_GAMES && !signal.aborted) {
        const setup = { seed: seedOfGame(seed, next++), rules };
        onGrade(grades.push(await ask((worker) => worker.gradeGame(setup, dealing))));
      }
    }),
  ).finally(stopAll);
  return grades;
}
