import type { Dealing } from '../../core/dealers';
import type { Grade } from '../../core/detector/reportCard';
import { range } from '../../core/engine';
import { seedOfGame, type Rules } from '../../core/game';
import { freshSeed } from '../../platform/freshSeed';
import { connectLab } from '../../workers/start';

export const GRADED_GAMES = 200;

const MOST_WORKERS = 4;

/** Plays a dealer on seeds that nobody has seen, until all games are in or it is called off. */
export async function gradeDealer(
  dealing: Dealing,
  rules: Rules,
  signal: AbortSignal,
  onGrade: (count: number) => void,
): Promise<Grade[]> {
  const seed = freshSeed();
  const workers = range(Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2)).map(connectLab);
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
