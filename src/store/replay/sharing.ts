import { InputError } from '../../core/formats';
import type { Game } from '../../core/game';
import { packReplay } from '../../core/replay/address';
import { makeReplay } from '../../core/replay/file';
import { copyLink } from '../../platform/clipboard';
import { download } from '../../platform/download';
import { goTo } from '../../platform/navigation';
import { notifyProblem } from '../../platform/toasts';
import { watched } from './longReplay';

/** Every current browser opens an address of this length. */
const LONGEST_LINK = 60_000;

async function packForLink(game: Game): Promise<string> {
  const packed = await packReplay(game);
  if (packed.length <= LONGEST_LINK) return packed;
  throw new InputError('This game is too long for a link. Save it as a file.');
}

/** The replay goes into the address where it fits, so that it survives a reload. */
export function watchReplay(game: Game): void {
  packForLink(game).then(
    (packed) => goTo('replay', { game: packed }),
    () => {
      watched.setState(game, true);
      goTo('replay');
    },
  );
}

export function shareReplay(game: Game): void {
  packForLink(game).then(
    (packed) =>
      copyLink({ path: 'replay', params: { game: packed } }, 'Link to the replay copied.'),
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
