import { InputError } from '../../core/formats';
import type { Game } from '../../core/game';
import { encodeReplay } from '../../core/replay/address';
import { makeReplay } from '../../core/replay/file';
import { copyAddress } from '../../platform/clipboard';
import { download } from '../../platform/download';
import { goTo } from '../../platform/navigation';
import { notifyProblem } from '../../platform/toasts';
import { longReplay } from './longReplay';

/** Every current browser opens an address of this length. */
const LONGEST_ADDRESS = 60_000;

async function encodeForAddress(game: Game): Promise<string> {
  const encoded = await encodeReplay(game);
  if (encoded.length <= LONGEST_ADDRESS) return encoded;
  throw new InputError('This game is too long for a link. Save it as a file.');
}

/** The replay goes into the address where it fits, so that it survives a reload. */
export function watchReplay(game: Game): void {
  encodeForAddress(game).then(
    (encoded) => goTo('replay', { game: encoded }),
    () => {
      longReplay.setState(game, true);
      goTo('replay');
    },
  );
}

export function shareReplay(game: Game): void {
  encodeForAddress(game).then(
    (encoded) =>
      copyAddress({ path: 'replay', params: { game: encoded } }, 'Link to the replay copied.'),
    notifyProblem,
  );
}

export function saveReplay(game: Game): void {
  try {
    const name = game.setup.seed.replace(/[^\w-]+/g, '_');
    download(`loaded-gems-${name}.json`, 'application/json', makeReplay(game));
  } catch (error) {
    notifyProblem(error);
  }
}
