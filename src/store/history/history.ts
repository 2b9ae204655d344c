import { FAIR } from '../../core/dealers';
import { InputError } from '../../core/formats';
import { bestKey, exclusionOf, FREE_PLAY, isTodays, streakAfter } from '../../core/game';
import type { Exclusion, Game, Setup } from '../../core/game';
import { plural } from '../../core/words';
import { systemClock } from '../../platform/clock';
import { decode, encode } from '../../platform/storage/format';
import { storedStore } from '../../platform/storage/storedStore';
import { gameFormat, type SavedGame } from '../freePlay/format';
import { historyFormat, type History, type PastGame } from './format';

/** The longest game comes on top of these characters, so that it pushes out no other. */
const KEPT = { games: 30, characters: 600_000, starts: 1000 };

/** Finished games, games that were put aside, and best scores. */
export const gameHistory = storedStore(historyFormat, (): History => ({
  games: [],
  bests: {},
  played: [],
}));

/** Neither the scoring nor the ruleset changes the gems that a seed starts with. */
const startKey = ({ seed, rules: { cols, rows, colors } }: Setup): string =>
  `${cols}x${rows}x${colors} ${seed}`;

export const describeDropped = (dropped: readonly PastGame[]): string | false =>
  dropped.length > 0 &&
  `The history was full, so it let go of ${plural(dropped.length, 'older game')}.`;

export function wasPlayed(setup: Setup): boolean {
  const { played, games } = gameHistory.getState();
  // Games from before starts were listed are known by their seed alone.
  const isUnlisted = (seed: string): boolean => !played.some((key) => key.endsWith(` ${seed}`));
  return (
    played.includes(startKey(setup)) ||
    games.some((past) => past.seed === setup.seed && isUnlisted(past.seed))
  );
}

/** What makes two saves one game: neither its marks, nor how far it is undone, nor who deals next. */
function recordOf(saved: string): string {
  try {
    const { mode, rules, start, moves, undone } = JSON.parse(saved).game;
    return JSON.stringify([mode, rules, start, ...moves, ...undone]);
  } catch {
    return saved;
  }
}

function fitted(games: readonly PastGame[]): PastGame[] {
  const kept = games.slice(0, KEPT.games);
  const sizes = kept.map(({ saved }) => saved.length);
  const total = sizes.reduce((sum, size) => sum + size);
  if (total - Math.max(...sizes) <= KEPT.characters) return kept;
  return fitted(kept.toSpliced(sizes.lastIndexOf(Math.max(...sizes.slice(1))), 1));
}

interface Remembered {
  readonly entry: PastGame;
  /** The games that had to make room. */
  readonly dropped: readonly PastGame[];
}

/** Puts a game at the top of the history, once, and counts its score if it has earned that. */
export function remember(savedGame: SavedGame): Remembered {
  const { game } = savedGame;
  const { setup, tally, position, assisted } = game;
  const [now, finished] = [systemClock.now(), FREE_PLAY.isOver(game)];
  const entry = {
    at: now,
    kind: setup.mode ?? 'endless',
    seed: setup.seed,
    ruleset: setup.rules.ruleset,
    score: tally.score,
    moves: position.movesMade,
    finished,
    assisted,
    saved: encode(gameFormat, savedGame),
  };
  const { games, bests, played, streak } = gameHistory.getState();
  const twin = games.find(
    (each) => each.seed === entry.seed && recordOf(each.saved) === recordOf(entry.saved),
  );
  if (twin?.finished) return { entry: twin, dropped: [] };

  const all = [entry, ...games.filter((each) => each !== twin)];
  const kept = fitted(all);
  const key = bestKey(setup);
  const isBest = finished && !exclusionOf(game, now) && tally.score > (bests[key] ?? 0);
  const isDaily = finished && setup.mode === 'daily' && isTodays(setup, now);
  gameHistory.setState({
    games: kept,
    bests: isBest ? { ...bests, [key]: tally.score } : bests,
    played: [...new Set([startKey(setup), ...played])].slice(0, KEPT.starts),
    streak: isDaily ? streakAfter(setup.seed, streak) : streak,
  });
  return { entry, dropped: all.filter((each) => !kept.includes(each)) };
}

/**
 * Why a game does not count for a best score, if it does not. One that is over is judged as it
 * first ended: a later undo and redo, or a later day, takes nothing from it.
 */
export function whyNoBest(game: Game): Exclusion | undefined {
  const record = FREE_PLAY.isOver(game) && recordOf(encode(gameFormat, { game, dealing: FAIR }));
  const first = gameHistory
    .getState()
    .games.find(
      ({ finished, seed, saved }) =>
        record && finished && seed === game.setup.seed && recordOf(saved) === record,
    );
  return first ? exclusionOf(recall(first).game, first.at) : exclusionOf(game, systemClock.now());
}

export function recall({ saved }: PastGame): SavedGame {
  try {
    return decode(gameFormat, saved);
  } catch {
    throw new InputError('That game is damaged, or from a newer version. It is kept as it is.');
  }
}

export function forget(entry: PastGame): void {
  gameHistory.setState(({ games }) => ({ games: games.filter((other) => other !== entry) }));
}
