import { BLIND_REFEREE, newBlindGame, resolveBlind } from '../../core/detector/blindTest';
import type { Guess } from '../../core/detector/blindTest';
import { storedStore } from '../../platform/storage/storedStore';
import type { GameStore } from '../game';
import { createBrowserGame } from '../game/browserGame';
import { blindFormat, type BlindTests } from './format';

const GAMES_KEPT = 10;

export const blindTests = storedStore(blindFormat, () => ({ games: [], guesses: [] }));

/** Starts or resumes a trial. No worker deals, since loading one would give a rigged dealer away. */
export function openTrial(trial: string): GameStore {
  return createBrowserGame({
    game:
      blindTests.getState().games.find((each) => each.trial === trial)?.game ?? newBlindGame(trial),
    referee: BLIND_REFEREE,
    resolve: async (position, action) => resolveBlind(trial, position, action),
    onCommit(_move, game) {
      const tests = blindTests.getState();
      // A trial that still waits for its guess is never pushed out.
      const others = tests.games.filter(
        (each, i) => each.trial !== trial && (i < GAMES_KEPT || !guessAt(tests, each.trial)),
      );
      blindTests.setState({ games: [{ trial, game }, ...others] });
    },
  });
}

export const guessAt = ({ guesses }: BlindTests, trial: string): Guess | undefined =>
  guesses.find((each) => each.trial === trial)?.guess;

/** Only the first guess at a trial counts. */
export function makeGuess(trial: string, guess: Guess): void {
  blindTests.setState((tests) =>
    guessAt(tests, trial) ? tests : { guesses: [...tests.guesses, { trial, guess }] },
  );
}
