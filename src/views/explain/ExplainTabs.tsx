import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { NavTabs } from '../../components/ui/NavTabs';
import { makeAddress } from '../../core/formats';
import { savedPainting } from '../../store/explain/saved';

type Tab = 'Tour' | 'Your move' | 'Any board' | 'The code';

export function ExplainTabs({ current }: { readonly current: Tab }): ReactNode {
  const params = useStore(savedPainting).painting?.params ?? { seed: '1' };
  const tabs = [
    { title: 'Tour', href: '#/explain' },
    { title: 'Your move', href: '#/explain?move=last' },
    { title: 'Any board', href: makeAddress({ path: 'explain', params }) },
    { title: 'The code', href: '#/explain?page=code' },
  ];
  return <NavTabs label="Ways in" tabs={tabs} current={current} />;
}
