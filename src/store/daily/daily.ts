import { resolveHidden, type Guess } from '../../core/detector/blindTest';
import { DAILY_REFEREE, newDailyGame, secretOfDay, streakOn } from '../../core/detector/dailyTest';
import type { Game, Streak } from '../../core/game';
import { storedStore } from '../../platform/storage/storedStore';
import type { GameStore } from '../game';
import { createBrowserGame } from '../game/browserGame';
import { gameHistory } from '../history/history';
import { dailyFormat, type DailyGames } from './format';

const GAMES_KEPT = 7;

export const dailyGames = storedStore(dailyFormat, (): DailyGames => ({ games: [], results: [] }));

export const gameOn = ({ games }: DailyGames, day: number): Game | undefined =>
  games.find((each) => each.day === day)?.game;

export const resultOn = (
  { results }: DailyGames,
  day: number,
): DailyGames['results'][number] | undefined => results.find((each) => each.day === day);

/** The days that were begun and still wait for their guess, the last played first. */
export const unfinishedDays = (saved: DailyGames): number[] =>
  saved.games.map(({ day }) => day).filter((day) => !resultOn(saved, day));

/** Today, unless midnight or a change of the clock came in the middle of the game last played. */
export function dayToOpen(saved: DailyGames, today: number): number {
  const last = saved.games.at(0)?.day;
  return last !== undefined && last >= today - 1 && !resultOn(saved, last) ? last : today;
}

const streakWith = ({ results }: DailyGames, today: number, carried?: Streak): number =>
  streakOn(
    today,
    results.map(({ day }) => day),
    carried,
  );

/** The history's streak may since have been broken, or an import may have brought a longer one. */
function carriedBy(saved: DailyGames, today: number): Streak | undefined {
  const { streak } = gameHistory.getState();
  const isLonger = streakWith(saved, today, streak) > streakWith(saved, today, saved.carried);
  return isLonger ? streak : (saved.carried ?? streak);
}

export const streakOf = (saved: DailyGames, today: number): number =>
  streakWith(saved, today, carriedBy(saved, today));

/** Starts or resumes a day's game. Each move is saved before it is drawn, so there is only one try. */
export function openDay(day: number): GameStore {
  return createBrowserGame({
    game: gameOn(dailyGames.getState(), day) ?? newDailyGame(day),
    referee: DAILY_REFEREE,
    resolve: async (position, action) => resolveHidden(secretOfDay(day).dealing, position, action),
    onCommit: (_move, game) =>
      dailyGames.setState((saved) => ({
        games: [{ day, game }, ...saved.games.filter((each) => each.day !== day)].slice(
          0,
          GAMES_KEPT,
        ),
        carried: carriedBy(saved, day),
      })),
  });
}

export function guessDay(day: number, guess: Guess): void {
  const saved = dailyGames.getState();
  const game = gameOn(saved, day);
  if (!game || resultOn(saved, day)) return;
  dailyGames.setState({ results: [...saved.results, { day, guess, score: game.tally.score }] });
}
