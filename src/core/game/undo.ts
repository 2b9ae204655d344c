import { FAIR, isBuiltIn, isRigged, type Dealing } from '../dealers';
import { setupOf, type Game } from './game';
import { advance } from './move';
import { replayMove } from './record';

/** The game as it stood after so many of its recorded moves. */
export function rewind(game: Game, count: number): Game {
  const next = game.turns.at(count);
  if (!next) return game;
  const turns = game.turns.slice(0, count);
  // Of the moves that a long game's record has let go, only the mark is left.
  const outgrown = game.turns.length < game.position.movesMade;
  return {
    ...game,
    turns,
    rigged: turns.some(({ dealing }) => isRigged(dealing)) || (outgrown && game.rigged),
    purchases: game.purchases.filter(({ after }) => after <= next.before.movesMade),
    position: next.before,
    tally: next.tallyBefore,
    undone: [...game.turns.slice(count), ...game.undone],
    assisted: true,
    foreseen: true,
  };
}

export const undo = (game: Game): Game => rewind(game, Math.max(0, game.turns.length - 1));

/** Plays the last undone move again, with the gems that it had, whoever deals now. */
export function redo(game: Game): Game {
  if (game.undone.length === 0) return game;
  const [next, ...undone] = game.undone;
  return { ...advance(game, replayMove(game.position, next)), undone };
}

/**
 * A recorded game, as free play from one of its moves. One that is over, or a level, becomes
 * endless. A daily game becomes a short one, so that it never stands in for the player's own.
 */
export function takeOver(
  game: Game,
  movesMade: number,
  adopt: (foreign: Dealing) => Dealing = () => FAIR,
): { game: Game; dealing: Dealing } {
  const { seed, rules, board, mode } = setupOf(game);
  const stillShort = movesMade < game.turns.length && (mode === 'short' || mode === 'daily');
  const setup = { seed, rules, board, mode: stillShort ? ('short' as const) : undefined };
  // Whoever dealt last goes on dealing, if that is one of ours or is adopted.
  const last = game.turns.at(Math.max(0, movesMade - 1))?.dealing ?? FAIR;
  const dealing = !isBuiltIn(last) ? adopt(last) : last.wants ? FAIR : last;
  return { game: { ...rewind(game, movesMade), setup, purchases: [], assisted: true }, dealing };
}
