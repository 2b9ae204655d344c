import { range } from '../engine';
import { limitedPlay, newGame } from '../game';
import { playOut, seedOfGame } from '../game/playOut';
import {
  direct,
  inputsOf,
  isNearMiss,
  levelMode,
  NEW_CAREER,
  newAttempt,
  percentShort,
  standingOf,
  type Level,
} from '../levels';
import { playCareer } from './campaign';
import { outcomeOf } from './outcome';
import type { Outcome, Run, Trial } from './scenario';

/** A trial's game, or career, of this number. */
export function playTrial(trial: Trial, index: number): Run {
  const { rules, dealing, bot, moves, level } = trial;
  const seed = seedOfGame(trial.seed, index);
  if (trial.campaign) return playCareer(trial, seed);
  if (level) return playLevel(trial, level, seed);
  const played = playOut(newGame({ seed, rules }), limitedPlay(moves), dealing, bot);
  return { outcome: outcomeOf([played]), games: [played.game] };
}

/** One attempt by a fresh player, who has just won the levels before and never pays. */
function playLevel({ director, dealing, bot, streak = 0 }: Trial, level: Level, seed: string): Run {
  const career = { ...NEW_CAREER, recent: Array<boolean>(streak).fill(true) };
  const mode = levelMode(level, (game) =>
    director ? direct(director, inputsOf(career, standingOf(level, game), 0)).dealing : dealing,
  );
  const played = playOut(newAttempt(level, seed), mode, dealing, bot);
  const { progress, movesLeft } = standingOf(level, played.game);
  const won = progress >= 1;
  const { values, samples } = outcomeOf([played]);
  const outcome = {
    values: {
      winRate: Number(won),
      nearMissRate: won ? NaN : Number(isNearMiss(progress)),
      ...values,
    },
    samples: {
      ...samples,
      spare: won ? [movesLeft] : [],
      short: won ? [] : [percentShort(progress)],
    },
  };
  return { outcome, games: [played.game] };
}

export const playBatch = (trial: Trial, from: number, count: number): Outcome[] =>
  range(count).map((n) => playTrial(trial, from + n).outcome);
