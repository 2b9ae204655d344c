import { FAIR, isRigged } from '../../core/dealers';
import type { Dealing } from '../../core/dealers';
import type { RulesetName } from '../../core/engine';
import { InputError, orRefusal } from '../../core/formats';
import {
  dailySetup,
  FREE_PLAY,
  newGame,
  redo,
  setupOf,
  undo,
  withRuleset,
  type Game,
  type Setup,
} from '../../core/game';
import { systemClock } from '../../platform/clock';
import { freshSeed } from '../../platform/freshSeed';
import { saveTogether, warnOfUnsaved } from '../../platform/storage/storedStore';
import { dismiss, notify, notifyProblem, type Notice } from '../../platform/notices';
import type { PastGame } from '../history/format';
import {
  describeDropped,
  forget,
  gameHistory,
  recall,
  remember,
  wasPlayed,
} from '../history/history';
import { settings } from '../settings/settings';
import type { SavedGame } from './format';
import { freePlay } from './freePlay';

export const isBegun = ({ position, undone }: Game): boolean =>
  position.movesMade + undone.length > 0;

/** It speaks of the last switch, and goes with the next. */
let lastNotice: Notice | undefined;

interface Switch {
  /** The entry of the history that the game comes out of. */
  readonly from?: PastGame;
  /** What else the player should know. */
  readonly note?: string;
}

/** Puts another game on the board. The one that was there goes to the history, one step away. */
export function switchTo(next: SavedGame | (() => SavedGame), { from, note }: Switch = {}): void {
  const left = freePlay.getState();
  let aside: ReturnType<typeof remember> | undefined;
  const stored = saveTogether(() => {
    if (from) forget(from);
    if (isBegun(left.game)) aside = remember(left);
    const { game, dealing } = typeof next === 'function' ? next() : next;
    freePlay.setState({ dealing });
    freePlay.load(game);
  });

  if (lastNotice) dismiss(lastNotice);
  if (!stored) return warnOfUnsaved();
  const { entry, dropped = [] } = aside ?? {};
  const waits = entry?.finished === false;
  const text = [note, waits && 'Your game was put aside.', describeDropped(dropped)]
    .filter(Boolean)
    .join(' ');
  lastNotice = {
    text,
    action: waits ? { label: 'Bring it back', run: () => bringBack(entry) } : undefined,
  };
  if (text) notify(lastNotice);
}

export function bringBack(entry: PastGame): void {
  const saved = orRefusal(() => recall(entry));
  if (saved instanceof InputError) return notifyProblem(saved);
  const { game, dealing } = saved;
  const { games } = gameHistory.getState();
  // Another game on the same seed may have shown the gems to come.
  const { setup, position } = freePlay.getState().game;
  const onBoard = { seed: setup.seed, moves: position.movesMade };
  const foreseen =
    game.foreseen ||
    [...games, onBoard].some((other) => other.seed === entry.seed && other.moves > entry.moves);
  switchTo({ game: { ...game, foreseen }, dealing }, { from: entry });
}

export function startGame(
  setup: Setup,
  dealing = freePlay.getState().dealing,
  note?: string,
): void {
  const game = newGame(setup);
  // Asked late, so that the game that is being left counts as played.
  switchTo(() => ({ game: { ...game, foreseen: wasPlayed(setup) }, dealing }), { note });
}

/** A new seed, under the same rules. There is only one daily game, so a short one follows it. */
export function restart(): void {
  const { rules, mode } = freePlay.getState().game.setup;
  startGame({ seed: freshSeed(), rules, mode: mode === 'daily' ? 'short' : mode });
}

export const retry = (): void => startGame(setupOf(freePlay.getState().game));

/** Starts today's game, or goes back to it if it was left unfinished. */
export function playDaily(ruleset?: RulesetName): void {
  const today = dailySetup(systemClock.now(), ruleset);
  const { game, dealing } = freePlay.getState();
  const isOnBoard = game.setup.mode === 'daily' && game.setup.seed === today.seed;
  if (isOnBoard && isBegun(game) && !FREE_PLAY.isOver(game)) return;
  const { games } = gameHistory.getState();
  const begun = games.find(
    (each) => each.kind === 'daily' && each.seed === today.seed && !each.finished,
  );
  const note = isRigged(dealing) ? 'The daily game starts with a fair dealer.' : undefined;
  if (begun) bringBack(begun);
  else startGame(today, FAIR, note);
}

/** The same kind of game under the other rules: the one that was left for this, or a new one. */
export function switchRuleset(name: RulesetName): void {
  const { rules: current, mode = 'endless' } = freePlay.getState().game.setup;
  const rules = withRuleset(current, name);
  if (mode === 'daily') return playDaily(rules.ruleset);
  const last = gameHistory.getState().games.find(({ ruleset }) => ruleset === rules.ruleset);
  if (last && !last.finished && last.kind === mode) bringBack(last);
  else startGame({ seed: freshSeed(), rules, mode });
}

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

export function chooseDealing(dealing: Dealing): void {
  freePlay.setState({ dealing });
  if (!settings.getState().metSlider) settings.setState({ metSlider: true });
}
