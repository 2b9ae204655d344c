import { Hole } from '../dealers';
import { FAILSAFE_LINK, stepsOf, type Cell, type Gem, type Spawn } from '../engine';
import { replayMove, type Game, type Turn } from '../game';
import { rulesetOf } from '../rulesets';
import { NAMED, type NamedSuspect } from './suspects';

/** The base-10 logarithm of 100. A fair dealer ever gets there with a chance of 1% at most. */
export const THRESHOLD = 2;

export interface DealtGem {
  /** Which game of the pool, and which of its turns, from 0. */
  readonly game: number;
  readonly turn: number;
  readonly cell: Cell;
  readonly gem: Gem;
  /** How many more gems stood in runs with it. */
  readonly gain: number;
  /** Its chance under the likeliest dealer. */
  readonly chance: number;
}

export interface Detection {
  readonly rigged: boolean;
  /** The highest value of `trail`, or the 0 that it starts from. */
  readonly evidence: number;
  /** After each move: the base-10 logarithm of the suspects' mean likelihood ratio. */
  readonly trail: readonly number[];
  readonly gems: number;
  /** The best fit among the suspects, even where a fair dealer fits better. */
  readonly likeliest: Omit<NamedSuspect, 'odds'>;
  readonly suspicious: readonly DealtGem[];
}

/** Each gem of a turn with the hole that it met. The recorded dealer is never looked at. */
function* dealtIn(turn: Turn): Generator<Spawn & { hole: Hole }> {
  const { steps } = replayMove(turn.before, turn);
  const fills = stepsOf(steps, 'fill');
  for (const [link, { board }] of stepsOf(steps, 'drop')
    .slice(0, FAILSAFE_LINK - 1)
    .entries()) {
    const packed = rulesetOf(board).searchBoard(board);
    for (const [i, place] of packed.holes().entries()) {
      const spawn = fills[link].spawns[i];
      yield { ...spawn, hole: new Hole(packed, place) };
      packed.put(place, spawn.gem);
    }
  }
}

function logMean(logs: readonly number[]): number {
  const top = Math.max(...logs);
  return top + Math.log10(logs.reduce((sum, log) => sum + 10 ** (log - top), 0) / logs.length);
}

const GEMS_SHOWN = 3;

/** Weighs games, one after another, as the work of one dealer. Give it one game per seed. */
export function detect(games: readonly Game[]): Detection {
  const cases = NAMED.map((suspect) => ({ suspect, log: 0, top: [] as DealtGem[] }));
  const trail: number[] = [];
  let gems = 0;
  for (const [game, { turns }] of games.entries()) {
    for (const [turn, recorded] of turns.entries()) {
      for (const { hole, cell, gem } of dealtIn(recorded)) {
        gems += 1;
        for (const each of cases) {
          const chance = each.suspect.odds(hole)[gem];
          const ratio = chance * hole.gain.length;
          each.log += Math.log10(ratio);
          if (ratio < 1.01 || chance <= (each.top.at(GEMS_SHOWN - 1)?.chance ?? 0)) continue;
          each.top = [...each.top, { game, turn, cell, gem, gain: hole.gain[gem], chance }]
            .sort((a, b) => b.chance - a.chance)
            .slice(0, GEMS_SHOWN);
        }
      }
      trail.push(logMean(cases.map(({ log }) => log)));
    }
  }
  const best = cases.reduce((most, each) => (each.log > most.log ? each : most));
  const likeliest = { dealing: best.suspect.dealing, softened: best.suspect.softened };
  const evidence = trail.reduce((most, each) => Math.max(most, each), 0);
  return { rigged: evidence >= THRESHOLD, evidence, trail, gems, likeliest, suspicious: best.top };
}

/** Games with one seed share their luck, so only the first of them may be pooled. */
export const repeatsSeed = (game: Game, pool: readonly Game[]): boolean =>
  pool.some(({ setup }) => setup.seed === game.setup.seed);
