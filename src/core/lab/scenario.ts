import type { BotName } from '../bots';
import type { Dealing } from '../dealers';
import type { Board } from '../engine';
import type { Game, Rules } from '../game';
import type { OwnBot, Played } from '../game/playOut';
import type { DirectorName, Level } from '../levels';

/** One setting to measure. */
export interface Scenario {
  readonly seed: string;
  readonly rules: Rules;
  /** Set where the ruleset was asked for, so that even a classic report names it. */
  readonly namesRuleset?: boolean;
  /** What every game starts from. */
  readonly board?: Board;
  readonly dealing: Dealing;
  readonly bot: BotName;
  /** It plays in place of `bot`, and cannot be sent to a worker. */
  readonly ownBot?: OwnBot;
  readonly moveLimit: number;
  readonly level?: Level;
  /** The id of the built-in level that was asked for, even where its settings were then changed. */
  readonly builtIn?: string;
  /** It deals in place of `dealing`. */
  readonly director?: DirectorName;
  /** How many wins in a row the director has seen. */
  readonly streak?: number;
  /** Whole careers in place of single games. */
  readonly campaign?: boolean;
}

/** One game, or one career, as the few numbers that are kept of it. */
export interface Outcome {
  /** By measure. NaN where one does not apply, as a near miss does not to a win. */
  readonly values: Readonly<Record<string, number>>;
  /** How many moves the values per move are over. */
  readonly moves: number;
  /** By distribution. */
  readonly samples: Readonly<Record<string, readonly number[]>>;
}

export interface Simulated {
  readonly outcome: Outcome;
  readonly games: readonly Game[];
  /** In a career, whether each of them was won. */
  readonly wins?: readonly boolean[];
}

/** What every game is measured by. Several games count as their mean. */
export function outcomeOf(played: readonly Played[]): Outcome {
  const total = { score: 0, links: 0, gems: 0, combos: 0, legalMoves: 0, reshuffles: 0 };
  const cascade: number[] = [];
  for (const { game, legalMoves } of played) {
    total.score += game.tally.score;
    total.links += game.tally.links;
    total.gems += game.tally.gems;
    total.combos += game.tally.combos;
    total.legalMoves += legalMoves;
    for (const { dealt, reshuffle } of game.turns) {
      cascade.push(dealt.length);
      if (reshuffle) total.reshuffles += 1;
    }
  }
  const moves = cascade.length;
  const score = total.score / played.length;
  return {
    moves,
    values: {
      score,
      linksPerMove: total.links / moves,
      gemsPerMove: total.gems / moves,
      comboRate: total.combos / moves,
      legalMoves: total.legalMoves / moves,
      reshuffleRate: total.reshuffles / moves,
    },
    samples: { score: [score], cascade },
  };
}
