import type { BotName } from '../bots';
import { FAIR, type Dealing } from '../dealers';
import { GAP, isBlocker, range, stepsOf, type Board, type Cell } from '../engine';
import type { Game, Move, Obstacle, Referee } from '../game';
import { playOut, seedOfGame, type OwnBot } from '../game/playOut';
import {
  achieved,
  direct,
  inputsOf,
  levelReferee,
  MAX_LEVEL_MOVES,
  NEW_CAREER,
  newAttempt,
  standingOf,
} from '../levels';
import type { DirectorName, Level } from '../levels';

/** A bot at a level, game after game. */
export interface Playtest {
  readonly level: Level;
  readonly bot: BotName;
  /** It plays in place of `bot`, and cannot be sent to a worker. */
  readonly ownBot?: OwnBot;
  readonly seed: string;
  /** Fair, where it is left out. */
  readonly dealing?: Dealing;
  /** It deals in place of `dealing`. */
  readonly director?: DirectorName;
  /** How many wins in a row the director has seen. */
  readonly streak?: number;
}

/** One game, as the moves on which things happened. What never happened has Infinity. */
export interface Playthrough {
  readonly wonAt: number;
  /** By target. */
  readonly metAt: readonly number[];
  /** For each of the level's `watchedCells`. */
  readonly clearedAt: readonly number[];
  /** It ended on a dead board that no reshuffle could help. */
  readonly stuck: boolean;
}

/** Bots and dealers never see the move limit, so without a director one game serves every limit. */
export const seesLimit = ({ director = 'honest' }: Pick<Playtest, 'director'>): boolean =>
  director !== 'honest';

/** How long a game may go on. */
export const limitOf = (playtest: Playtest): number =>
  seesLimit(playtest) ? playtest.level.moveLimit : MAX_LEVEL_MOVES;

const HOLDS: Record<Obstacle, (board: Board, cell: Cell) => boolean> = {
  jelly: ({ jelly }, cell) => Boolean(jelly?.[cell]),
  crates: ({ gems }, cell) => isBlocker(gems[cell]),
  locks: ({ marks }, cell) => marks?.[cell] === 'lock',
};

const isWanted = ({ goal }: Level, board: Board, cell: Cell): boolean =>
  goal.some(({ obstacle }) => obstacle && HOLDS[obstacle](board, cell));

export const wantsObstacles = ({ goal }: Level): boolean => goal.some(({ obstacle }) => obstacle);

/**
 * The cells that hold something of the goal, each cleared once that is gone. Under a goal of gems
 * and points it is all of them, each cleared when a gem first goes from it.
 */
export function watchedCells(level: Level): Cell[] {
  const { rules, board } = level;
  return range(rules.cols * rules.rows).filter(
    (cell) =>
      !board || (wantsObstacles(level) ? isWanted(level, board, cell) : board.gems[cell] !== GAP),
  );
}

/** For one attempt by a fresh player, who has just won the levels before and never pays. */
export function refereeOf({ level, dealing = FAIR, director, streak = 0 }: Playtest): Referee {
  const career = { ...NEW_CAREER, recent: Array<boolean>(streak).fill(true) };
  return levelReferee(level, (game) =>
    director ? direct(director, inputsOf(career, standingOf(level, game), 0)) : { dealing },
  );
}

function playGame(playtest: Playtest, index: number): Playthrough {
  const { seed, ownBot } = playtest;
  const bot = ownBot ?? playtest.bot;
  const level = { ...playtest.level, moveLimit: limitOf(playtest) };
  const referee = refereeOf({ ...playtest, level });
  const cells = watchedCells(level);
  const metAt = level.goal.map(() => Infinity);
  const clearedAt = cells.map(() => Infinity);

  function watch({ steps }: Move, { tally, position: { board, movesMade } }: Game): void {
    const gone = stepsOf(steps, 'clear').flatMap((step) => step.cells);
    level.goal.forEach((target, i) => {
      if (achieved(target, tally) >= target.count) metAt[i] = Math.min(metAt[i], movesMade);
    });
    cells.forEach((cell, i) => {
      if (clearedAt[i] < Infinity) return;
      if (wantsObstacles(level) ? !isWanted(level, board, cell) : gone.includes(cell))
        clearedAt[i] = movesMade;
    });
  }

  const { game } = playOut(newAttempt(level, seedOfGame(seed, index)), referee, FAIR, bot, watch);
  return { wonAt: Math.max(...metAt), metAt, clearedAt, stuck: game.position.stuck === true };
}

/** The games of these numbers. They are the very games that `simulate` plays from the same seed. */
export const playGames = (playtest: Playtest, from: number, count: number): Playthrough[] =>
  range(count).map((n) => playGame(playtest, from + n));
