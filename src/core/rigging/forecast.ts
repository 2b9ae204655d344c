import { isBuiltIn, searches, type Dealing } from '../dealers';
import { limitedPlay, newGame, type Rules } from '../game';
import { playOut, seedOfGame } from '../game/playOut';

/** Work is bounded by gems dealt, not by a clock, so the same question gets the same answer. */
const GEMS = { gemByGem: 40_000, search: 4000 };
const MOVES = 15;

/** The share of a random player's moves that become combos, after each game of a quick simulation. */
export function* forecasts(rules: Rules, dealing: Dealing): Generator<number> {
  const enough = !isBuiltIn(dealing) || searches(dealing.dealer) ? GEMS.search : GEMS.gemByGem;
  let [games, moves, gems, combos] = [0, 0, 0, 0];
  while (gems < enough || games < 2) {
    const start = newGame({ seed: seedOfGame('forecast', games++), rules });
    const { tally, turns } = playOut(start, limitedPlay(MOVES), dealing, 'random').game;
    gems += tally.gems;
    combos += tally.combos;
    moves += turns.length;
    yield combos / moves;
  }
}

export function forecastComboRate(rules: Rules, dealing: Dealing): number {
  return [...forecasts(rules, dealing)].reduce((_, latest) => latest);
}
