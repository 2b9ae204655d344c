import { range } from '../engine';
import { limitedPlay, newGame } from '../game';
import { playOut, seedOfGame } from '../game/playOut';
import {
  direct,
  inputsOf,
  isNearMiss,
  levelReferee,
  NEW_CAREER,
  newAttempt,
  percentShort,
  standingOf,
} from '../levels';
import type { Level } from '../levels';
import { playCampaign } from './campaign';
import { outcomeOf } from './outcome';
import type { Outcome, Scenario, Simulated } from './scenario';

/** A scenario's game, or career, of this number. */
export function playScenario(scenario: Scenario, index: number): Simulated {
  const { rules, board, dealing, bot, moveLimit, level } = scenario;
  const seed = seedOfGame(scenario.seed, index);
  if (scenario.campaign) return playCampaign(scenario, seed);
  if (level) return playLevel(scenario, level, seed);
  const played = playOut(newGame({ seed, rules, board }), limitedPlay(moveLimit), dealing, bot);
  return { outcome: outcomeOf([played]), games: [played.game] };
}

/** One attempt by a fresh player, who has just won the levels before and never pays. */
function playLevel(
  { director, dealing, bot, streak = 0 }: Scenario,
  level: Level,
  seed: string,
): Simulated {
  const career = { ...NEW_CAREER, recent: Array<boolean>(streak).fill(true) };
  const referee = levelReferee(level, (game) =>
    director ? direct(director, inputsOf(career, standingOf(level, game), 0)) : { dealing },
  );
  const played = playOut(newAttempt(level, seed), referee, dealing, bot);
  const { progress, movesLeft } = standingOf(level, played.game);
  const won = progress >= 1;
  const { moves, values, samples } = outcomeOf([played]);
  const rates = { winRate: Number(won), nearMissRate: won ? NaN : Number(isNearMiss(progress)) };
  const margins = { spare: won ? [movesLeft] : [], short: won ? [] : [percentShort(progress)] };
  const outcome = { moves, values: { ...rates, ...values }, samples: { ...samples, ...margins } };
  return { outcome, games: [played.game] };
}

export const playBatch = (scenario: Scenario, from: number, count: number): Outcome[] =>
  range(count).map((n) => playScenario(scenario, from + n).outcome);
