import { redo, undo, type Game } from '../../core/game';
import type { PastGame } from '../history/format';
import { gameHistory } from '../history/history';
import { freePlay } from './freePlay';
import { bringBack, isBegun } from './switching';

/** Before a game's first move, undo brings back the game that was put aside for it. */
export function putAside(game: Game, games: readonly PastGame[]): PastGame | undefined {
  return !isBegun(game) && games.at(0)?.finished === false ? games[0] : undefined;
}

export function undoMove(): void {
  const { game, status } = freePlay.getState();
  const earlier = putAside(game, gameHistory.getState().games);
  // A move that is still being dealt is not in the game yet, and is simply dropped.
  if (status === 'thinking') freePlay.load(game);
  else if (earlier) bringBack(earlier);
  else freePlay.load(undo(game));
}

export function redoMove(): void {
  const { game } = freePlay.getState();
  if (game.undone.length > 0) freePlay.load(redo(game));
}
