import { FAIR, type Dealing } from '../dealers';
import { limitedPlay, newGame, playOut, SHORT_GAME_MOVES, type Game, type Setup } from '../game';
import { estimateMean, estimateShare, NO_SAMPLES, withSample, type Estimate } from '../statistics';
import { judgeGame } from './verdict';

/** The challenge is to be caught in a smaller share of games than this. */
export const CAUGHT_LIMIT = 0.1;

/** One game under a dealer, beside the same start under a fair one. */
export interface Grade {
  readonly score: number;
  readonly fairScore: number;
  readonly caught: boolean;
}

export function gradeGame(setup: Setup, dealing: Dealing): Grade {
  const under = (dealer: Dealing): Game =>
    playOut(newGame(setup), limitedPlay(SHORT_GAME_MOVES), dealer, 'sure').game;
  const fairScore = under(FAIR).tally.score;
  const game = under(dealing);
  return { score: game.tally.score, fairScore, caught: judgeGame(game).rigged };
}

export interface ReportCard {
  readonly games: number;
  readonly score: Estimate;
  readonly fairScore: Estimate;
  /** Points a game that the player lost to the dealer. */
  readonly taken: Estimate;
  readonly caught: Estimate;
}

export function reportCardOf(grades: readonly Grade[]): ReportCard {
  const mean = (of: (grade: Grade) => number): Estimate =>
    estimateMean(grades.map(of).reduce(withSample, NO_SAMPLES));
  return {
    games: grades.length,
    score: mean(({ score }) => score),
    fairScore: mean(({ fairScore }) => fairScore),
    taken: mean(({ score, fairScore }) => fairScore - score),
    caught: estimateShare(grades.filter(({ caught }) => caught).length, grades.length),
  };
}
