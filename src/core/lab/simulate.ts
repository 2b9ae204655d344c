import { range } from '../engine';
import { orRefusal } from '../formats';
import { limitedPlay, newGame } from '../game';
import { playOut, seedOfGame } from '../game/playOut';
import { isNearMiss, newAttempt, percentShort, standingOf, type Level } from '../levels';
import { makeReplay } from '../replay/file';
import { refereeOf } from '../tuning';
import { playCampaign } from './campaign';
import { outcomeOf, type Outcome, type Scenario, type Simulated } from './scenario';

/** A scenario's game, or career, of this number. */
export function playScenario(scenario: Scenario, index: number): Simulated {
  const { rules, board, dealing, bot, ownBot, moveLimit, level } = scenario;
  const seed = seedOfGame(scenario.seed, index);
  if (scenario.campaign) return playCampaign(scenario, seed);
  if (level) return playLevel(scenario, level, seed);
  const played = playOut(
    newGame({ seed, rules, board }),
    limitedPlay(moveLimit),
    dealing,
    ownBot ?? bot,
  );
  return { outcome: outcomeOf([played]), games: [played.game] };
}

function playLevel(scenario: Scenario, level: Level, seed: string): Simulated {
  const { dealing, bot, ownBot } = scenario;
  const referee = refereeOf({ ...scenario, level });
  const played = playOut(newAttempt(level, seed), referee, dealing, ownBot ?? bot);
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

/** Each game's outcome, with a replay file for each of its attempts, or why there can be none. */
export type RecordedBatch = {
  readonly outcome: Outcome;
  readonly replays: readonly (string | Error)[];
}[];

export const recordBatch = (scenario: Scenario, from: number, count: number): RecordedBatch =>
  range(count).map((n) => {
    const { outcome, games } = playScenario(scenario, from + n);
    return { outcome, replays: games.map((game) => orRefusal(() => makeReplay(game))) };
  });
