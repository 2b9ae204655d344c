import { DEFAULT_RULES, FREE_PLAY, newGame, type Setup } from '../core/game';
import { createBrowserGame } from './browserGame';
import { freshSeed } from './freshSeed';

/** The visitor's own game. It outlives the play view, so leaving and coming back loses nothing. */
export const freePlay = createBrowserGame({
  game: newGame({ seed: freshSeed(), rules: DEFAULT_RULES }),
  mode: FREE_PLAY,
});

export function startGame(setup: Setup, dealing = freePlay.getState().dealing): void {
  freePlay.setState({ dealing });
  freePlay.load(newGame(setup));
}

/** A new seed, under the same rules. */
export function restart(): void {
  startGame({ seed: freshSeed(), rules: freePlay.getState().game.setup.rules });
}
