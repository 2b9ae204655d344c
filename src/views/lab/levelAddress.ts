import { makeAddress, makeDealingFields, type Address } from '../../core/formats';
import type { Scenario } from '../../core/lab/scenario';
import { makeLevelFields } from '../../core/levels';

/** The address at which a scenario's level can be played, perhaps with one setting changed. */
export function levelAddress(
  { level, director, dealing }: Scenario,
  changes: Address['params'] = {},
): string {
  const dealt = director ? { director } : { dealer: dealing.dealer, ...makeDealingFields(dealing) };
  return makeAddress({
    path: 'levels',
    params: { ...(level && makeLevelFields(level)), ...dealt, ...changes },
  });
}
