import { isSpecialMark, MARKS, PRISM, type Combination } from '../../../core/engine';
import type { Frame } from '../../../core/playback';

const COMBINATIONS: Record<Combination['name'], string> = {
  'stripe-stripe': 'Crossfire!',
  'stripe-blast': 'Grand cross!',
  'blast-blast': 'Double blast!',
  'prism-gem': 'Color sweep!',
  'prism-stripe': 'Stripe storm!',
  'prism-blast': 'Fireworks!',
  'prism-prism': 'Full spectrum!',
};

/** What the plaque calls a link: its combination, its chain, or the best special that it forges. */
export function titleOf({ diff, merged }: Frame): string | undefined {
  if (diff?.kind !== 'link' || !diff.arcade || merged) return undefined;
  const { combination, firings, forged } = diff.arcade;
  if (combination) return COMBINATIONS[combination.name];
  if (forged.some(({ gem }) => gem === PRISM)) return 'A prism!';
  if (firings.length > 1) return `Chain of ${firings.length}!`;
  const nouns = forged.flatMap(({ mark }) => (isSpecialMark(mark) ? MARKS[mark].noun : []));
  const rarer = nouns.find((noun) => noun !== 'stripe');
  if (rarer) return `A ${rarer}!`;
  return nouns.length > 0 ? 'A stripe' : undefined;
}
