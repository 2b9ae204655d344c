import type { Finding } from '../../core/lab/report';
import { spreadOver, tune, type PlayGames, type Playthrough, type Tuning } from '../../core/tuning';
import { cores, run } from '../../workers/run';
import { withDealerCode } from '../dealers/runCode';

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
