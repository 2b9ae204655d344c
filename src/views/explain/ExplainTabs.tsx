import type { ReactNode } from 'react';
import { NavTabs } from '../../components/ui/NavTabs';

const TABS = [
  { title: 'Tour', href: '#/explain' },
  { title: 'Your move', href: '#/explain?move=last' },
  { title: 'Any board', href: '#/explain?seed=1' },
] as const;

export function ExplainTabs({
  current,
}: {
  readonly current: (typeof TABS)[number]['title'];
}): ReactNode {
  return <NavTabs label="Ways in" tabs={TABS} current={current} />;
}
