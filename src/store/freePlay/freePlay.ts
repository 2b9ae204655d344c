import { InputError, orRefusal } from '../../core/formats';
import { DEFAULT_RULES, FREE_PLAY, newGame, redo, undo } from '../../core/game';
import type { Game, Setup } from '../../core/game';
import { systemClock } from '../../platform/clock';
import { freshSeed } from '../../platform/freshSeed';
import { browserStorage } from '../../platform/storage/browserStorage';
import { createSlot } from '../../platform/storage/slot';
import { notify, notifyProblem } from '../../platform/toasts';
import type { GameStore } from '../game';
import { createBrowserGame } from '../game/browserGame';
import type { PastGame } from '../history/format';
import { forget, history, recall, remember } from '../history/history';
import { gameFormat, type SavedGame } from './format';

const slot = createSlot(browserStorage, gameFormat);
const saved = slot.load();

/** The visitor's own game. It outlives the play view, so leaving and coming back loses nothing. */
export const freePlay: GameStore = createBrowserGame({
  ...(saved ?? { game: newGame({ seed: freshSeed(), rules: DEFAULT_RULES }) }),
  referee: FREE_PLAY,
  onCommit: (_move, game) => FREE_PLAY.isOver(game) && remember(freePlay.getState()),
});

if (!saved) slot.save(freePlay.getState());

// The game changes when a move is resolved, so it is saved before the move is animated.
freePlay.subscribe((state, before) => {
  if (state.game !== before.game || state.dealing !== before.dealing) slot.save(state);
});

/** Puts another game on the board. The one that was there goes to the history, one step away. */
export function switchTo({ game, dealing }: SavedGame): void {
  const left = freePlay.getState();
  const isOver = FREE_PLAY.isOver(left.game);
  const worthKeeping = left.game.position.movesMade > 0 || left.game.undone.length > 0;
  const entry = worthKeeping && remember(left);
  freePlay.load(game);
  freePlay.setState({ dealing });
  if (!entry || isOver) return;
  notify({
    text: 'Your game was put aside.',
    action: { label: 'Bring it back', run: () => bringBack(entry) },
  });
}

export function bringBack(entry: PastGame): void {
  const savedGame = orRefusal(() => recall(entry));
  if (savedGame instanceof InputError) return notifyProblem(savedGame);
  switchTo(savedGame);
  if (!entry.finished) forget(entry);
}

export function startGame(setup: Setup, dealing = freePlay.getState().dealing): void {
  switchTo({ game: newGame(setup), dealing });
}

/** A new seed, under the same rules. There is only one daily game, so a short one follows it. */
export function restart(): void {
  const { rules, mode } = freePlay.getState().game.setup;
  startGame({ seed: freshSeed(), rules, mode: mode === 'daily' ? 'short' : mode });
}

export function retry(): void {
  const { game, dealing } = freePlay.getState();
  switchTo({ game: { ...newGame(game.setup), foreseen: true }, dealing });
}

/** The day is counted in UTC, so that everyone has the same game at the same moment. */
export function todaysSetup(): Setup {
  const day = new Date(systemClock.now()).toISOString().slice(0, 10);
  return { seed: `daily-${day}`, rules: DEFAULT_RULES, mode: 'daily' };
}

/** Before a game's first move, undo brings back the game that was put aside for it. */
export function putAside(game: Game, games: readonly PastGame[]): PastGame | undefined {
  const untouched = game.position.movesMade === 0 && game.undone.length === 0;
  return untouched && games.at(0)?.finished === false ? games[0] : undefined;
}

export function undoMove(): void {
  const { game, status } = freePlay.getState();
  const earlier = putAside(game, history.getState().games);
  // A move that is still being dealt is not in the game yet, and is simply dropped.
  if (status === 'thinking') freePlay.load(game);
  else if (earlier) bringBack(earlier);
  else freePlay.load(undo(game));
}

export function redoMove(): void {
  const { game } = freePlay.getState();
  if (game.undone.length > 0) freePlay.load(redo(game));
}
