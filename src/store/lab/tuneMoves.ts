import type { ScenarioResult } from '../../core/lab/report';
import { spreadOver, tune, type PlayGames, type Playthrough, type Tuning } from '../../core/tuning';
import { cores, run } from '../../workers/run';
import { withDealerCode } from '../dealers/runCode';

/** More would add little to a whole number of moves. */
const MOST_GAMES = 2000;

/** Another win rate to aim for is read from the same games. */
const played = new WeakMap<ScenarioResult, Map<string, Playthrough[]>>();

/** Finds the fewest moves with which a setting's bot wins a share of that setting's own games. */
export async function tuneMoves(
  result: ScenarioResult,
  share: number,
  signal: AbortSignal,
): Promise<Tuning> {
  const { scenario, report } = result;
  const { level } = scenario;
  if (!level) throw new Error('Only a level has a move limit to tune.');
  const known = played.get(result) ?? new Map<string, Playthrough[]>();
  played.set(result, known);

  const play: PlayGames = async (playtest, from, count) => {
    const key = `${playtest.level.moveLimit} ${from} ${count}`;
    const games =
      known.get(key) ??
      (await run('playGames', [playtest, from, count], { lane: 'batch', signal }));
    known.set(key, games);
    return games;
  };
  const games = Math.min(MOST_GAMES, Number(report.games));
  return withDealerCode(scenario.dealing, 'could not deal', (dealing) =>
    tune({ ...scenario, level, dealing }, share, games, spreadOver(cores(), play)),
  );
}
