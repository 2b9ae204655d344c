import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { HowToPlay } from '../components/shell/HowToPlay';
import { Sheet } from '../components/ui/Sheet';
import { Switch } from '../components/ui/Switch';
import { settings } from '../store/settings';

export default function Help({ onClose }: { readonly onClose: () => void }): ReactNode {
  const shortcuts = useStore(settings, (chosen) => chosen.shortcuts);
  return (
    <Sheet title="How to play" onClose={onClose}>
      <HowToPlay />
      <Switch
        label="Single-key shortcuts"
        checked={shortcuts}
        onChange={(on) => settings.setState({ shortcuts: on })}
      />
    </Sheet>
  );
}
