import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Switch } from '../../components/ui/Switch';
import { settings } from '../../store/settings/settings';

export function ShortcutsSwitch(): ReactNode {
  return (
    <Switch
      label="Single-key shortcuts"
      checked={useStore(settings, (chosen) => chosen.shortcuts)}
      onChange={(shortcuts) => settings.setState({ shortcuts })}
    />
  );
}
