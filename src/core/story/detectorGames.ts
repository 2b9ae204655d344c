import { FAIR } from '../dealers';
import { judgeGame } from '../detector/verdict';
import { limitedPlay, newGame, playOut, type Game } from '../game';
import { RIGGED, STORY_RULES } from './bet';
import { seedGame } from './seeds';

/** A bot's game against the bet's rigged dealer, up to the move that gives it away. This seed takes the median time. */
export function caughtGame(seed = 'long-7'): Game {
  const referee = { ...limitedPlay(Infinity), isOver: (game: Game) => judgeGame(game).rigged };
  return playOut(newGame({ seed, rules: STORY_RULES }), referee, RIGGED, 'greedy').game;
}

/** A bot's game on one of the hundred seeds, played on past the level's end. */
export const fairGameOn = (seed: number, moves: number): Game =>
  playOut(seedGame(seed), limitedPlay(moves), FAIR, 'greedy').game;
