import { searches, type Dealing } from '../dealers';
import type { Rules } from '../game';
import { playTrial } from './simulate';

/** Work is bounded by gems dealt, not by a clock, so the same question gets the same answer. */
const GEMS = { gemByGem: 40_000, search: 4000 };

/** The share of a random player's moves that become combos, from a quick simulation. */
export function forecastComboRate(rules: Rules, dealing: Dealing): number {
  const trial = { seed: 'forecast', rules, dealing, bot: 'random', moves: 15 } as const;
  const enough = searches(dealing.dealer) ? GEMS.search : GEMS.gemByGem;
  let [games, gems, combos] = [0, 0, 0];
  while (gems < enough || games < 2) {
    const { tally } = playTrial(trial, games++).game;
    gems += tally.gems;
    combos += tally.combos;
  }
  return combos / (games * trial.moves);
}
