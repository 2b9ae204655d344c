import { DEFAULT_RULES, FREE_PLAY, newGame } from '../../core/game';
import { freshSeed } from '../../platform/freshSeed';
import { createBrowserGame } from '../game/browserGame';
import { gamesKeeper, remember } from '../history/history';
import { gameFormat } from './format';

const saved = gamesKeeper.load(gameFormat);

/** The visitor's own game. It outlives the play view, so leaving and coming back loses nothing. */
export const freePlay = createBrowserGame({
  ...(saved ?? { game: newGame({ seed: freshSeed(), rules: DEFAULT_RULES }) }),
  referee: FREE_PLAY,
  marksSteering: true,
});

if (!saved) gamesKeeper.save(gameFormat, freePlay.getState());

// The game changes when a move is resolved, so it is saved before the move is animated.
freePlay.subscribe((state, before) => {
  const { game, dealing } = state;
  if (game === before.game && dealing === before.dealing) return;
  gamesKeeper.together(() => {
    gamesKeeper.save(gameFormat, state);
    if (game !== before.game && FREE_PLAY.isOver(game)) remember(state);
  });
});
