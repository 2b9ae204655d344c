import { createStore } from 'zustand/vanilla';
import { FAIR, isBuiltIn, type Dealing } from '../../core/dealers';
import {
  InputError,
  makeDealingFields,
  makeSetupFields,
  orRefusal,
  parseSetup,
} from '../../core/formats';
import { setupOf, type Game } from '../../core/game';
import { encodeReplay, makeReplay } from '../../core/replay/file';
import { dealingName } from '../../core/words';
import { copyAddress } from '../../platform/clipboard';
import { download } from '../../platform/files';
import { goTo } from '../../platform/navigation';
import { notifyProblem } from '../../platform/notices';

/** A replay that is too long to be kept in the address. */
export const longReplay = createStore<Game | null>(() => null);

/** Every current browser opens an address of this length. */
const LONGEST_ADDRESS = 60_000;

async function encodeForAddress(game: Game): Promise<string> {
  const encoded = await encodeReplay(game);
  if (encoded.length <= LONGEST_ADDRESS) return encoded;
  throw new InputError('This game is too long for a link. Save it as a file.');
}

/** The replay goes into the address where it fits, so that it survives a reload. */
function goWithReplay(game: Game, path: string, params = {}): void {
  encodeForAddress(game).then(
    (encoded) => goTo(path, { ...params, game: encoded }),
    () => {
      longReplay.setState(game, true);
      goTo(path, { ...params, long: 'yes' });
    },
  );
}

export const watchReplay = (game: Game): void => goWithReplay(game, 'replay');

export const examineGame = (game: Game): void => goWithReplay(game, 'rigged', { tab: 'detector' });

export function shareReplay(game: Game): void {
  const address = encodeForAddress(game).then((encoded) => ({
    path: 'replay',
    params: { game: encoded },
  }));
  copyAddress(address, 'Link to the replay copied.');
}

export function saveReplay(game: Game): void {
  try {
    const name = game.setup.seed.replace(/[^\w-]+/g, '_');
    download(`loaded-gems-${name}.json`, 'application/json', makeReplay(game));
  } catch (error) {
    notifyProblem(error);
  }
}

/** A link has room for one dealer: the one who dealt first, or who is about to. */
export function shareStart(game: Game, next: Dealing): void {
  const setup = setupOf(game);
  const [first = next, ...later] = game.turns.map(({ dealing }) => dealing);
  // A link carries neither a dealer's code nor a level's goal.
  const staysBehind = !isBuiltIn(first) || first.wants;
  const params = { ...makeSetupFields(setup), ...makeDealingFields(staysBehind ? FAIR : first) };
  const linked = orRefusal(() => parseSetup(params, ''));
  if (linked instanceof InputError || linked.seed !== setup.seed) {
    return notifyProblem('This game’s seed does not fit in a link. Share the replay instead.');
  }
  const name = dealingName(first);
  const done = staysBehind
    ? `Link copied. It starts on the same board, with a fair dealer in place of ${name}.`
    : [...later, next].every((each) => dealingName(each) === name)
      ? 'Link copied. It starts this same game.'
      : `Link copied. It starts on the same board, with your first dealer, ${name}.`;
  copyAddress({ path: 'play', params }, done);
}
