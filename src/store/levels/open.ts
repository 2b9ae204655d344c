import { createBrowserGame } from '../browserGame';
import { systemClock } from '../clock';
import { attemptAt, progress, withAttempt, type LevelRequest } from './progress';
import { createSession, type Session } from './session';

/** Starts or resumes a level. All that happens in it is saved, but a rehearsal's career is not. */
export function openLevel(request: LevelRequest): Session {
  const session = createSession({
    attempt: attemptAt(request),
    career: progress.getState().career,
    now: systemClock.now,
    createGame: (game, mode) => createBrowserGame({ game, mode }),
  });
  session.subscribe(({ attempt, career }) =>
    progress.setState((stored) => ({
      attempts: withAttempt(stored, attempt),
      career: attempt.rehearsal ? stored.career : career,
    })),
  );
  return session;
}
