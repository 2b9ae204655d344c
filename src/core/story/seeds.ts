import { bestOf, rateSwaps } from '../bots';
import { FAIR } from '../dealers';
import { randomStream, range } from '../engine';
import { advance, newGame, resolveMove, type Game } from '../game';
import { levelReferee, progressOf, wantsOf, type Level } from '../levels';
import { STORY_RULES } from './bet';

export const SEED_LEVEL: Level = {
  number: 0,
  name: 'Pick the seed',
  rules: STORY_RULES,
  moveLimit: 6,
  goal: [{ gem: 0, count: 9 }],
};

export const SEED_REFEREE = levelReferee(SEED_LEVEL, () => ({ dealing: FAIR }));

const SEEDS = 100;
export const GAMES_PER_SEED = 20;

export interface RankedSeed {
  readonly seed: number;
  /** Of `GAMES_PER_SEED`. */
  readonly wins: number;
}

export const seedGame = (seed: number): Game => newGame({ seed: String(seed), rules: STORY_RULES });

export const hasWon = ({ tally }: Game): boolean => progressOf(SEED_LEVEL.goal, tally) >= 1;

/** The `casual` bot's game. Each `number` gives it other luck of its own, and the dealer the same. */
function botGame(start: Game, number: number): Game {
  const luck = randomStream(start.setup.seed, 'bot', number);
  let game = start;
  while (!SEED_REFEREE.isOver(game)) {
    const { position, tally } = game;
    const wants = wantsOf(SEED_LEVEL.goal, tally);
    const rated = rateSwaps('casual', position.board, position.scoring, luck, { wants });
    game = advance(
      game,
      resolveMove(position, { kind: 'swap', pair: bestOf(rated, luck).pair }, FAIR, true),
    );
  }
  return game;
}

export function winsOn(seed: number, numbers = range(GAMES_PER_SEED)): number {
  const start = seedGame(seed);
  return numbers.filter((number) => hasWon(botGame(start, number))).length;
}

/** The wins on seed 1, seed 2 and so on. `seedWins.json` holds them, so that no reader waits. */
export const countSeedWins = (): number[] => range(SEEDS).map((index) => winsOn(index + 1));

/** From hopeless to sure. */
export const rankSeeds = (winsBySeed: readonly number[]): RankedSeed[] =>
  winsBySeed.map((wins, index) => ({ seed: index + 1, wins })).sort((a, b) => a.wins - b.wins);
