import { BLIND_REFEREE, newBlindGame, resolveBlind, secretOf } from '../../core/detector/blindTest';
import type { Guess } from '../../core/detector/blindTest';
import { storedStore } from '../../platform/storage/storedStore';
import { offerUndo } from '../../platform/undoDelete';
import type { GameStore } from '../game';
import { createBrowserGame } from '../game/browserGame';
import { blindFormat, type BlindTests } from './format';

type Play = BlindTests['games'][number];

const GAMES_KEPT = 10;

export const blindTests = storedStore(blindFormat, (): BlindTests => ({ games: [], guesses: [] }));

export const playOf = ({ games }: BlindTests, trial: string): Play | undefined =>
  games.find((each) => each.trial === trial);

const guessesAt = ({ guesses }: BlindTests, trial: string): Guess[] =>
  guesses.filter((each) => each.trial === trial).map(({ guess }) => guess);

/** The guess of whoever played the trial last, once it is made. */
export const guessAt = (tests: BlindTests, trial: string): Guess | undefined =>
  guessesAt(tests, trial).at(playOf(tests, trial)?.round ?? 0);

function keep(play: Play): void {
  const tests = blindTests.getState();
  // A trial that still waits for its guess is never pushed out.
  const others = tests.games.filter(
    (each, i) => each.trial !== play.trial && (i < GAMES_KEPT || !guessAt(tests, each.trial)),
  );
  blindTests.setState({ games: [play, ...others] });
}

/** Starts or resumes a trial. No worker deals, since loading one would give a rigged dealer away. */
export function openTrial(trial: string): GameStore {
  const { game = newBlindGame(trial), round = 0 } = playOf(blindTests.getState(), trial) ?? {};
  return createBrowserGame({
    game,
    referee: BLIND_REFEREE,
    resolve: async (position, action) => resolveBlind(trial, position, action),
    onCommit: (_move, now) => keep({ trial, game: now, round }),
  });
}

/** For the next player at this computer, who may also be the last one and know the gems. */
export function playAfresh(trial: string): void {
  const round = guessesAt(blindTests.getState(), trial).length;
  keep({ trial, game: { ...newBlindGame(trial), foreseen: true }, round });
}

export function makeGuess(trial: string, guess: Guess): void {
  blindTests.setState((tests) =>
    guessAt(tests, trial) ? tests : { guesses: [...tests.guesses, { trial, guess }] },
  );
}

/** Only the first guess at a trial counts, since its answer is known after that. */
export function tallyOf({ guesses }: BlindTests): { right: number; wrong: number } {
  const firsts = new Map(guesses.toReversed().map(({ trial, guess }) => [trial, guess]));
  const right = [...firsts].filter(([trial, guess]) => secretOf(trial).truth === guess).length;
  return { right, wrong: firsts.size - right };
}

/** For the next person at this computer. Tests that still wait for their guess stay. */
export function clearTally(): void {
  const tests = blindTests.getState();
  const guessed = tests.games.filter(({ trial }) => guessAt(tests, trial));
  const open = tests.games.filter((play) => !guessed.includes(play));
  blindTests.setState({ guesses: [], games: open.map((play) => ({ ...play, round: 0 })) });
  offerUndo('the tally', () =>
    blindTests.setState((now) => ({
      guesses: [...tests.guesses, ...now.guesses],
      games: [
        ...now.games.map((play) => ({
          ...play,
          round: play.round + guessesAt(tests, play.trial).length,
        })),
        ...guessed.filter(({ trial }) => !playOf(now, trial)),
      ],
    })),
  );
}
