import type { ReactNode } from 'react';
import type { LoggedEffect } from '../../core/levels';
import { signed } from '../../core/words';
import { reasonSentence, ruleTitle } from '../../core/words/directors';
import { Badge } from '../ui/Badge';
import { ItemList } from '../ui/ItemList';

interface Props {
  readonly label: string;
  readonly effects: readonly LoggedEffect[];
}

/** A director's rules, each with its reason and what it adds to the bias. */
export function RuleList({ label, effects }: Props): ReactNode {
  const items = effects.map((effect) => {
    const { bias } = effect;
    return {
      title: ruleTitle(effect),
      note: reasonSentence(effect),
      end: <Badge tone={bias < 0 ? 'against' : bias > 0 ? 'for' : 'plain'}>{signed(bias)}</Badge>,
    };
  });
  return <ItemList label={label} items={items} />;
}
