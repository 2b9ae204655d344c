import { DEFAULT_RULES, FREE_PLAY, newGame } from '../../core/game';
import { freshSeed } from '../../platform/freshSeed';
import { notify } from '../../platform/notices';
import { load, save, saveTogether } from '../../platform/storage/storedStore';
import type { GameState } from '../game';
import { createBrowserGame } from '../game/browserGame';
import { describeDropped, remember } from '../history/history';
import { gameFormat } from './format';

/** The visitor's own game. It outlives the play view, so leaving and coming back loses nothing. */
export const freePlay = createBrowserGame({
  game: newGame({ seed: freshSeed(), rules: DEFAULT_RULES }),
  referee: FREE_PLAY,
  marksRiggedGems: true,
});

// The game changes when a move is resolved, so it is saved before the move is animated.
function saveChange(state: GameState, before: GameState): void {
  const { game, dealing } = state;
  if (game === before.game && dealing === before.dealing) return;
  saveTogether(() => {
    save(gameFormat, state);
    if (game === before.game || !FREE_PLAY.isOver(game)) return;
    // The game that goes may be one that the player was told is safe.
    const text = describeDropped(remember(state).dropped.filter(({ finished }) => !finished));
    if (text) notify({ text, lasting: true });
  });
}

const saved = load(gameFormat);
if (saved) {
  freePlay.setState({ dealing: saved.dealing });
  freePlay.load(saved.game);
  // A game that ended on an earlier visit has had its summary.
  freePlay.setState({ summaryClosed: FREE_PLAY.isOver(saved.game) });
} else save(gameFormat, freePlay.getState());
freePlay.subscribe(saveChange);
