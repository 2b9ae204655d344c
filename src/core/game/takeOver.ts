import { FAIR, type Dealing } from '../dealers';
import { setupOf, type Game } from './game';
import { rewind } from './undo';

/** A recorded game, as free play from one of its moves. One that is over, or a level, becomes endless. */
export function takeOver(
  game: Game,
  movesMade: number,
  adopt: (foreign: Dealing) => Dealing = () => FAIR,
): { game: Game; dealing: Dealing } {
  const { seed, rules, board, mode } = setupOf(game);
  const stillShort = movesMade < game.turns.length && (mode === 'short' || mode === 'daily');
  const setup = { seed, rules, board, mode: stillShort ? mode : undefined };
  // Whoever dealt last goes on dealing, if that is one of ours or is adopted.
  const last = game.turns.at(Math.max(0, movesMade - 1))?.dealing ?? FAIR;
  const dealing = last.label ? adopt(last) : last.wants ? FAIR : last;
  return { game: { ...rewind(game, movesMade), setup, purchases: [], assisted: true }, dealing };
}
