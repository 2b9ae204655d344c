import type { Finding } from '../../core/lab/report';
import { spreadOver, tune, type PlayGames, type Playthrough, type Tuning } from '../../core/tuning';
import { blaming } from '../dealers/asking';
import { connectEveryCore } from './workers';

/** More would add little to a whole number of moves. */
const MOST_GAMES = 2000;

/** Another win rate to aim for is read from the same games. */
const played = new WeakMap<Finding, Map<string, Playthrough[]>>();

/** Finds the fewest moves with which a setting's bot wins a share of that setting's own games. */
export async function tuneMoves(
  finding: Finding,
  share: number,
  signal: AbortSignal,
): Promise<Tuning> {
  const { scenario, report } = finding;
  const { level } = scenario;
  if (!level) throw new Error('Only a level has a move limit to tune.');
  const known = played.get(finding) ?? new Map<string, Playthrough[]>();
  played.set(finding, known);

  const connections = connectEveryCore();
  const stop = (): void => connections.forEach((each) => each.stop());
  const workers = connections.map(({ ask }): PlayGames => async (playtest, from, count) => {
    signal.throwIfAborted();
    const key = `${playtest.level.moveLimit} ${from} ${count}`;
    const games =
      known.get(key) ?? (await ask((worker) => worker.playGames(playtest, from, count)));
    known.set(key, games);
    return games;
  });
  signal.addEventListener('abort', stop);
  const games = Math.min(MOST_GAMES, Number(report.games));
  return blaming(scenario.dealing, 'could not deal', (dealing) =>
    tune({ ...scenario, level, dealing }, share, games, spreadOver(workers)),
  ).finally(stop);
}
