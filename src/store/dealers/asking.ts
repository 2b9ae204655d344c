import type { Remote } from 'comlink';
import {
  DealerFailed,
  dealerNameOf,
  isBuiltIn,
  ownDealing,
  type Dealing,
} from '../../core/dealers';
import { quoted, withoutStamp } from '../../core/formats';
import { labelOf } from '../../core/formats/dealerCode';
import type { Turn } from '../../core/game';
import type { Expected } from '../../core/rigging/expectedPoints';
import { goTo, onNavigation } from '../../platform/navigation';
import { dismiss, notifyProblem, noticeQueue, type Notice } from '../../platform/notices';
import { appraiser, ownThinker } from '../../workers/start';
import type { Thinker } from '../../workers/thinker.worker';
import { freePlay } from '../freePlay/freePlay';
import { dealerNamed, dealers } from './dealers';
import { isTrusted } from './trust';

/**
 * The only way for saved code to reach a worker. A name means today's code, and a record's stamped
 * label means the code that it was then. A dealer of ours is left as it is.
 */
export function withSavedCode(dealing: Dealing): Dealing {
  if (isBuiltIn(dealing) || (dealing.dealer === 'own' && dealing.code !== undefined))
    return dealing;
  const name = withoutStamp(dealerNameOf(dealing));
  const file =
    dealing.dealer === 'own'
      ? dealerNamed(name)
      : dealers.getState().files.find(({ code }) => labelOf({ name, code }) === dealing.label);
  if (!file) throw new DealerFailed('This browser has no such dealer.');
  if (!isTrusted(file.code))
    throw new DealerFailed('It came from elsewhere, and runs only once you allow it.');
  return ownDealing(dealing.dealer === 'own' ? file.name : name, dealing.bias, file.code);
}

/** A failure in words for a notice, with a way on. */
export class Mishap extends Error {
  readonly action: Notice['action'];

  constructor(dealing: Dealing, cause: unknown, outcome: string) {
    const name = withoutStamp(dealerNameOf(dealing));
    const isHere = dealerNamed(name);
    super(
      `${quoted(name)} ${outcome}. ${(cause as Error).message}${isHere ? '' : ' Choose another.'}`,
    );
    this.action = isHere && { label: 'Open its code', run: () => goTo('dealer', { name }) };
    mishaps.add(this.message);
  }
}

const mishaps = new Set<string>();

/** They are out of date once a dealer is mended, another is chosen, or its game is left. */
function dismissMishaps(): void {
  noticeQueue
    .getState()
    .notices.filter(({ text }) => mishaps.has(text))
    .forEach(dismiss);
  mishaps.clear();
}

onNavigation(dismissMishaps);
freePlay.subscribe(
  ({ dealing }, before) =>
    dealerNameOf(dealing) !== dealerNameOf(before.dealing) && dismissMishaps(),
);

export const notifyMishap = (mishap: Mishap): void => notifyProblem(mishap, mishap.action);

/** Does some work with a dealer's code. If that is one's own, a failure is told in its name. */
export async function blaming<T>(
  dealing: Dealing,
  outcome: string,
  work: (ready: Dealing) => Promise<T>,
): Promise<T> {
  try {
    return await work(withSavedCode(dealing));
  } catch (error) {
    throw !isBuiltIn(dealing) ? new Mishap(dealing, error, outcome) : error;
  }
}

/** Has a dealer of one's own deal, in a worker or not at all. */
export async function askOwn<T>(
  dealing: Dealing,
  question: (worker: Remote<Thinker>, ready: Dealing) => Promise<T>,
  outcome = 'could not deal, so the move was not made',
): Promise<T> {
  const answer = await blaming(dealing, outcome, (ready) =>
    ownThinker.ask((worker) => question(worker, ready)),
  );
  dismissMishaps();
  return answer;
}

/** Says at once if the chosen dealer cannot run, and else starts its worker. */
export function wakeOwn(dealing: Dealing): void {
  askOwn(dealing, async () => undefined, 'cannot deal').catch(notifyMishap);
}

/** Null where the dealer's code is gone, has changed, or fails on some other deal of this move. */
export async function expectedOf({
  before,
  action,
  dealing,
}: Pick<Turn, 'before' | 'action' | 'dealing'>): Promise<Expected | null> {
  try {
    const ready = withSavedCode(dealing);
    return await appraiser.ask((worker) => worker.expectedPoints(before, action, ready));
  } catch (error) {
    // An error from a worker keeps its name, and not its class.
    if (!isBuiltIn(dealing) && (error as Error).name === 'DealerFailed') return null;
    throw error;
  }
}
