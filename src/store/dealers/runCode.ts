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
import { dismiss, noticeQueue, notifyProblem, type Notice } from '../../platform/notices';
import { run } from '../../workers/run';
import { dealerNamed, dealers, isTrusted } from './dealers';

/**
 * The only way for saved code to reach a worker. A name means today's code, and a record's stamped
 * label means the code that it was then. A built-in dealer is left as it is.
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

/** The messages of the failures that may be on show. */
const failures = new Set<string>();

/** They are out of date once a dealer is mended, another is chosen, or its game is left. */
export function dismissDealerFailures(): void {
  noticeQueue
    .getState()
    .notices.filter(({ text }) => failures.has(text))
    .forEach(dismiss);
  failures.clear();
}

onNavigation(dismissDealerFailures);

/**
 * Does some work with a dealer's code. If the code fails, the error names the dealer, says what it
 * `could not` do, and has an `action` for a notice.
 */
export async function withDealerCode<T>(
  dealing: Dealing,
  couldNot: string,
  work: (ready: Dealing) => Promise<T>,
): Promise<T> {
  try {
    const result = await work(withSavedCode(dealing));
    if (!isBuiltIn(dealing)) dismissDealerFailures();
    return result;
  } catch (error) {
    if (!(error instanceof DealerFailed)) throw error;
    const name = withoutStamp(dealerNameOf(dealing));
    const isHere = dealerNamed(name);
    const message = `${quoted(name)} ${couldNot}. ${error.message}${isHere ? '' : ' Choose another.'}`;
    failures.add(message);
    const action = isHere && { label: 'Open its code', run: () => goTo('dealer', { name }) };
    throw Object.assign(new DealerFailed(message), { action });
  }
}

export const notifyDealerFailure = (error: Error & Pick<Notice, 'action'>): void =>
  notifyProblem(error, error.action);

/** Null where the dealer's code is gone, has changed, or fails on some other deal of this move. */
export async function expectedOf({
  before,
  action,
  dealing,
}: Pick<Turn, 'before' | 'action' | 'dealing'>): Promise<Expected | null> {
  try {
    return await run('expectedPoints', [before, action, withSavedCode(dealing)]);
  } catch (error) {
    if (error instanceof DealerFailed) return null;
    throw error;
  }
}
