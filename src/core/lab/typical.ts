import type { Game } from '../game';
import { estimateIn, type ScenarioResult } from './report';
import { playScenario } from './simulate';
import { quantileBin, type Bin } from './summary';

/** A setting's games from the worst to the best: in a level, from the widest loss to the quickest win. */
function ranking({
  scenario,
  distributions: { score, short, spare, levelsWon },
}: ScenarioResult): readonly Bin[] {
  if (scenario.campaign) return levelsWon;
  return scenario.level ? [...short.toReversed(), ...spare] : score;
}

/** The game in the middle of that order. It is a win wherever most games are won. */
export function playTypical(result: ScenarioResult): Game {
  const { games, wins } = playScenario(
    result.scenario,
    quantileBin(ranking(result), 0.5)?.example ?? 0,
  );
  // The middle player of a campaign makes many attempts, and the usual kind stands for them.
  const usual = games.filter((_, i) => wins?.[i] === estimateIn(result, 'winRate').mean > 0.5);
  const among = usual.length > 0 ? usual : games;
  return among[Math.floor(among.length / 2)];
}
