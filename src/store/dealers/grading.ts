import type { Dealing } from '../../core/dealers';
import type { Grade } from '../../core/detector/reportCard';
import { range } from '../../core/engine';
import { seedOfGame, type Rules } from '../../core/game';
import { freshSeed } from '../../platform/freshSeed';
import { run } from '../../workers/run';

export const GRADED_GAMES = 200;

/** Plays a dealer on seeds that nobody has seen, until all games are in or it is called off. */
export function gradeDealer(
  dealing: Dealing,
  rules: Rules,
  signal: AbortSignal,
  onGrade: (count: number) => void,
): Promise<Grade[]> {
  const seed = freshSeed();
  // One failure calls off the other games.
  const games = new AbortController();
  signal.addEventListener('abort', () => games.abort());
  let count = 0;
  return Promise.all(
    range(GRADED_GAMES).map(async (index) => {
      const setup = { seed: seedOfGame(seed, index), rules };
      const grade = await run('gradeGame', [setup, dealing], {
        lane: 'batch',
        signal: games.signal,
      });
      onGrade(++count);
      return grade;
    }),
  ).finally(() => games.abort());
}
