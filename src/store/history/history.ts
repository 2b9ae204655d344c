import { InputError } from '../../core/formats';
import { FREE_PLAY, type Setup } from '../../core/game';
import { systemClock } from '../../platform/clock';
import { decode, encode } from '../../platform/storage/slot';
import { storedStore } from '../../platform/storage/storedStore';
import { gameFormat, type SavedGame } from '../freePlay/format';
import { historyFormat, type PastGame } from './format';

const KEPT = { games: 30, characters: 600_000 };

/** Finished games, games that were put aside, and best scores. */
export const history = storedStore(historyFormat, () => ({ games: [], bests: {} }));

export function bestKey({
  mode,
  rules: { cols, rows, colors, scoring },
}: Omit<Setup, 'seed'>): string {
  return `${mode} ${cols}x${rows}x${colors} ${scoring}`;
}

/** Puts a game at the top of the history, and counts its score if it has earned that. */
export function remember(savedGame: SavedGame): PastGame {
  const { setup, tally, position, assisted } = savedGame.game;
  const finished = FREE_PLAY.isOver(savedGame.game);
  const entry = {
    at: systemClock.now(),
    kind: setup.mode ?? 'endless',
    seed: setup.seed,
    score: tally.score,
    moves: position.movesMade,
    finished,
    assisted,
    saved: encode(gameFormat, savedGame),
  };
  history.setState(({ games, bests }) => {
    let characters = 0;
    const others = games
      .filter(({ saved }) => saved !== entry.saved)
      .filter(
        ({ saved }, i) => i < KEPT.games - 1 && (characters += saved.length) < KEPT.characters,
      );
    const key = bestKey(setup);
    const isBest = finished && !assisted && !setup.board && tally.score > (bests[key] ?? 0);
    return { games: [entry, ...others], bests: isBest ? { ...bests, [key]: tally.score } : bests };
  });
  return entry;
}

export function recall({ saved }: PastGame): SavedGame {
  try {
    return decode(gameFormat, saved);
  } catch {
    throw new InputError('That game is damaged, or from a newer version. It is kept as it is.');
  }
}

export function forget(entry: PastGame): void {
  history.setState(({ games }) => ({ games: games.filter((other) => other !== entry) }));
}
