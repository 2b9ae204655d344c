import { makeDealingFields, makeLink, type Link } from '../../core/formats';
import type { Trial } from '../../core/lab/scenario';
import { makeLevelFields } from '../../core/levels';

/** The address at which a trial's level can be played, perhaps with one setting changed. */
export function levelLink(
  { level, director, dealing }: Trial,
  changes: Link['params'] = {},
): string {
  const dealt = director ? { director } : { dealer: dealing.dealer, ...makeDealingFields(dealing) };
  return makeLink({
    path: 'levels',
    params: { ...(level && makeLevelFields(level)), ...dealt, ...changes },
  });
}
