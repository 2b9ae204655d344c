import { createStore } from 'zustand/vanilla';
import { FAIR, isBuiltIn, type Dealing } from '../../core/dealers';
import {
  InputError,
  makeDealingFields,
  makeSetupFields,
  orRefusal,
  parseSetup,
  type SetupFields,
} from '../../core/formats';
import { setupOf, type Game } from '../../core/game';
import { encodeReplay, makeReplay } from '../../core/replay/file';
import { dealingName, describeDealing, figure } from '../../core/words';
import { challengeMessage } from '../../core/words/challenge';
import { copyAddress, share } from '../../platform/clipboard';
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

/** The replay's address keeps the experiment's, for the way back. */
export const watchFromLab = (game: Game, lab: string): void =>
  goWithReplay(game, 'replay', { lab });

export const examineGame = (game: Game): void => goWithReplay(game, 'rigged', { tab: 'detector' });

export function shareReplay(game: Game): void {
  const address = encodeForAddress(game).then((encoded) => ({
    path: 'replay',
    params: { game: encoded },
  }));
  share(`Watch my game of Loaded Gems: ${figure(game.tally.score)} points.`, address);
}

export function saveReplay(game: Game): void {
  try {
    const name = game.setup.seed.replace(/[^\w-]+/g, '_');
    download(`loaded-gems-${name}.json`, 'application/json', makeReplay(game));
  } catch (error) {
    notifyProblem(error);
  }
}

/** The parameters that start this very game. Where there are none, it says so. */
function startFields(game: Game): SetupFields | undefined {
  const setup = setupOf(game);
  const fields = makeSetupFields(setup);
  const linked = orRefusal(() => parseSetup(fields, ''));
  if (!(linked instanceof InputError) && linked.seed === setup.seed) return fields;
  notifyProblem('This game’s start does not fit in a link. Share the replay instead.');
  return undefined;
}

/** A link to the same start, with the score to beat. The friend's dealer is always fair. */
export function shareChallenge(game: Game): void {
  const start = startFields(game);
  if (!start) return;
  const params = { ...start, mode: start.mode && 'short', beat: String(game.tally.score) };
  share(challengeMessage(game), { path: 'play', params });
}

/** A link has room for one dealer: the one who dealt first, or who is about to. */
export function shareStart(game: Game, next: Dealing): void {
  const start = startFields(game);
  if (!start) return;
  const [first = next, ...later] = game.turns.map(({ dealing }) => dealing);
  // A link carries neither a dealer's code nor a level's goal.
  const staysBehind = !isBuiltIn(first) || first.wants;
  const params = { ...start, ...makeDealingFields(staysBehind ? FAIR : first) };
  const name = describeDealing(first);
  const done = staysBehind
    ? `Link copied. It starts on the same board, with a fair dealer in place of ${name}.`
    : [...later, next].every((each) => dealingName(each) === dealingName(first))
      ? 'Link copied. It starts this same game.'
      : `Link copied. It starts on the same board, with your first dealer, ${name}.`;
  copyAddress({ path: 'play', params }, done);
}
