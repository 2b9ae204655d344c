import type { ReactNode } from 'react';
import { HowToPlay } from '../components/shell/HowToPlay';
import { Sheet } from '../components/ui/Sheet';
import { ShortcutsSwitch } from '../views/game/ShortcutsSwitch';

export default function Help({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <Sheet title="How to play" onClose={onClose}>
      <HowToPlay>
        <ShortcutsSwitch />
      </HowToPlay>
    </Sheet>
  );
}
