import { systemClock } from '../../platform/clock';
import { createBrowserGame } from '../game/browserGame';
import { attemptAt, progress, withAttempt, type LevelRequest } from './progress';
import { createSession, type Session } from './session';

/** Starts or resumes a level. A rehearsal keeps its career to itself. */
export function openLevel(request: LevelRequest): Session {
  const start = attemptAt(request);
  const session = createSession({
    attempt: start,
    career: start.scratch ?? progress.getState().career,
    now: systemClock.now,
    createGame: createBrowserGame,
  });
  session.subscribe(({ attempt, career }) =>
    progress.setState((stored) => ({
      attempts: withAttempt(stored, {
        ...attempt,
        scratch: attempt.rehearsal ? career : undefined,
      }),
      career: attempt.rehearsal ? stored.career : career,
    })),
  );
  return session;
}
