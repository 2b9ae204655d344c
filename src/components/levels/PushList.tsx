import type { ReactNode } from 'react';
import type { Push } from '../../core/game';
import { signed } from '../../core/words';
import { Badge } from '../ui/Badge';
import { ItemList } from '../ui/ItemList';

interface Props {
  readonly label: string;
  readonly pushes: readonly Push[];
}

/** A director's rules, each with its push and its reason. */
export function PushList({ label, pushes }: Props): ReactNode {
  const items = pushes.map(({ rule, push, reason }) => ({
    title: rule,
    note: reason,
    end: <Badge tone={push < 0 ? 'against' : push > 0 ? 'for' : 'plain'}>{signed(push)}</Badge>,
  }));
  return <ItemList label={label} items={items} />;
}
