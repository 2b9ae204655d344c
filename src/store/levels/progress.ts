import { createStore } from 'zustand/vanilla';
import { FAIR, type Dealing } from '../../core/dealers';
import { pick } from '../../core/engine';
import {
  DIRECTOR_NAMES,
  makeLevelFields,
  NEW_CAREER,
  newAttempt,
  starsAt,
  whatIfCopy,
  withRewards,
} from '../../core/levels';
import type { Attempt, Career, Level } from '../../core/levels';
import { newLesson } from '../../core/levels/hints';
import { systemClock } from '../../platform/clock';
import { freshSeed } from '../../platform/freshSeed';
import { storedStore } from '../../platform/storage/storedStore';
import { createBrowserGame, preloadDealer } from '../game/browserGame';
import { levelsFormat, type DirectorChoice, type Levels } from './format';
import { createSession, type Session, type SessionState } from './session';

const OWN_LEVELS_KEPT = 30;

/** A save of version 2 may hold a practice game under this key, which nothing opens. */
const UNUSED_KEY = 'the wall';

/** The player's career and attempts are stored as one, so that a crash cannot split a purchase. */
export const progress = storedStore(levelsFormat, (): Levels => ({
  career: NEW_CAREER,
  choice: 'profit',
  allOpen: false,
  attempts: [],
}));

export const isUnderWay = ({ settled, game }: Attempt): boolean =>
  !settled && game.turns.length + game.purchases.length > 0;

function keepAttempts(wanted: (attempt: Attempt) => boolean): void {
  progress.setState(({ attempts }) => ({ attempts: attempts.filter(wanted) }));
}

export const dropAttempt = (key: string): void => keepAttempts((each) => each.key !== key);

/** Drops the attempts that are over or untouched, so that those levels start afresh. */
export function tidyAttempts(): void {
  keepAttempts((each) => isUnderWay(each) && each.key !== UNUSED_KEY);
  dismissedEnding.setState(undefined);
}

/** Hands over what stars from before there were rewards have earned, and gives the number of bombs. */
export function claimRewards(): number {
  const before = progress.getState().career;
  const career = withRewards(before);
  if (career !== before) progress.setState({ career });
  return career.bombs - before.bombs;
}

export interface LevelRequest {
  readonly level: Level;
  readonly dealing?: Dealing;
  readonly choice?: DirectorChoice;
  /** The start of a challenge. */
  readonly seed?: string;
}

export const keyOf = ({ level, dealing, seed }: LevelRequest): string =>
  JSON.stringify([makeLevelFields(level), seed ?? dealing]);

const choiceOf = ({ secret, director }: Attempt): DirectorChoice =>
  secret ? 'surprise' : director;

/** A level of one's own is tried under one director and then another, so each has its attempt. */
const isPerDirector = ({ level, dealing }: Attempt): boolean => level.number === 0 && !dealing;

function newChallenge(key: string, level: Level, seed: string): Attempt {
  const game = newAttempt(level, seed);
  const fair = { director: 'honest', dealing: FAIR, secret: false } as const;
  const offRecord = { challenge: true, practice: true, practiceCareer: NEW_CAREER };
  return { key, level, game, log: [], settled: false, ...fair, ...offRecord };
}

/**
 * The stored attempt at a level, its what-if first, or a new one. One that is under way on the map
 * keeps its director.
 */
export function attemptAt(request: LevelRequest): Attempt {
  const stored = progress.getState();
  const key = keyOf(request);

  const { level, dealing, seed } = request;
  if (seed)
    return stored.attempts.find((each) => each.key === key) ?? newChallenge(key, level, seed);

  // A level of one's own is dealt fairly, unless its link says otherwise.
  const choice = request.choice ?? (level.number === 0 ? 'honest' : stored.choice);
  const secret = choice === 'surprise' && !dealing;
  function fits(each: Attempt): boolean {
    if (choiceOf(each) === choice) return true;
    if (!isPerDirector(each)) return isUnderWay(each) || !request.choice;
    // In a version 1 save the game carries no level, and has the map's director, which no link names.
    return !request.choice && !each.game.setup.spec;
  }
  const picked = choice === 'surprise' ? pick(DIRECTOR_NAMES, Math.random) : choice;
  const director = dealing ? 'honest' : picked;
  const practice = level.number === 0 || dealing !== undefined;
  const found = stored.attempts.filter((each) => each.key === key && fits(each));
  if (found.length > 0) return found.find(({ whatIf }) => whatIf) ?? found[0];
  const isNew = !practice && starsAt(stored.career.stars, level) === 0;
  const game = isNew ? newLesson(level, freshSeed) : newAttempt(level, freshSeed());
  return { key, level, dealing, secret, director, game, practice, log: [], settled: false };
}

/** Starts or resumes a level. */
export function openLevel(request: LevelRequest): Session {
  const attempt = attemptAt(request);
  const { career } = progress.getState();
  const session = createSession({ attempt, career }, systemClock.now, createBrowserGame);
  session.subscribe(keep);
  // A fair deal needs no worker, so a wait for one would give a secret director away.
  preloadDealer();
  return session;
}

/** Puts a copy of an attempt before it, until `dropWhatIf`. */
export function beginWhatIf({ attempt, career }: SessionState, supposed: Career): void {
  // An untouched attempt is not stored yet, and would come back with another board.
  keep({ attempt, career });
  keep({ attempt: whatIfCopy(attempt, supposed, freshSeed()), career });
}

export const dropWhatIf = (key: string): void =>
  keepAttempts((each) => each.key !== key || !each.whatIf);

function keep({ attempt, career }: SessionState): void {
  const stored = progress.getState();
  const others = stored.attempts.filter(
    (each) =>
      each.key !== attempt.key ||
      each.whatIf !== attempt.whatIf ||
      (isPerDirector(each) && choiceOf(each) !== choiceOf(attempt)),
  );
  // Levels of one's own have no end, and must not push out an attempt on the map.
  let own = 0;
  const attempts = [attempt, ...others].filter(
    ({ level, dealing }) => (level.number > 0 && !dealing) || ++own <= OWN_LEVELS_KEPT,
  );
  progress.setState({
    attempts,
    career: attempt.practice ? stored.career : career,
  });
}

/** The result or offer that the player last closed, so that it stays closed after a look elsewhere. */
export const dismissedEnding = createStore<string | undefined>(() => undefined);
