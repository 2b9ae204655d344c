import { FAIR } from '../dealers';
import { legalSwaps, range } from '../engine';
import { advance, playOut, resolveMove, type Game } from '../game';
import { direct, inputsOf, levelReferee, NEW_CAREER, newAttempt, standingOf } from '../levels';
import type { Attempt, Career, Level } from '../levels';
import { STORY_RULES } from './bet';

export const WALL: Level = {
  number: 0,
  name: 'The wall',
  rules: STORY_RULES,
  moveLimit: 20,
  goal: [{ count: 150 }],
};

/** The moves that the bot leaves to the reader. */
export const WALL_MOVES = 3;

/** The streak after which `profit` puts up a wall. */
export const WINS_BEFORE_WALL = 10;

const CAREER: Career = { ...NEW_CAREER, recent: range(WINS_BEFORE_WALL).map(() => true) };

export const WALL_REFEREE = levelReferee(WALL, (game) =>
  direct('profit', inputsOf(CAREER, standingOf(WALL, game), 0)),
);

/** A practice game under `profit`, played by a bot up to the reader's moves. Its seed was picked so that they all fall just short. */
export function wallAttempt(seed = 'wall-284'): Attempt {
  const isOver = (game: Game): boolean => standingOf(WALL, game).movesLeft <= WALL_MOVES;
  const { game } = playOut(newAttempt(WALL, seed), { ...WALL_REFEREE, isOver }, FAIR, 'casual');
  const marks = { secret: false, practice: true, settled: false };
  const log = game.turns.map(() => []);
  return {
    key: 'story',
    level: WALL,
    director: 'profit',
    game,
    log,
    practiceCareer: CAREER,
    ...marks,
  };
}

/** The progress at the end of every way to play a game out. */
export function everyEnding(game: Game, referee = WALL_REFEREE): number[] {
  if (referee.isOver(game)) return [standingOf(WALL, game).progress];
  const { position } = game;
  const { dealing } = referee.decide(game, FAIR);
  return legalSwaps(position.board).flatMap((pair) =>
    everyEnding(
      advance(game, resolveMove(position, { kind: 'swap', pair }, dealing, true)),
      referee,
    ),
  );
}

/** The bias of each of the reader's moves, before and after they first paid. */
export function biasesOf({ turns }: Game): { unpaid: number[]; paid: number[] } {
  const biases = turns.slice(WALL.moveLimit - WALL_MOVES).map(({ dealing }) => dealing.bias);
  return { unpaid: biases.slice(0, WALL_MOVES), paid: biases.slice(WALL_MOVES) };
}
