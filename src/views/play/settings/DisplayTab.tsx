import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Choice, optionsOf } from '../../../components/ui/Choice';
import { Switch } from '../../../components/ui/Switch';
import { THEMES } from '../../../store/settings/format';
import { settings } from '../../../store/settings/settings';
import { ShortcutsSwitch } from '../../game/ShortcutsSwitch';

const SPEEDS = [
  { value: 0.5, label: 'Slow' },
  { value: 1, label: 'Normal' },
  { value: 2, label: 'Fast' },
  { value: 4, label: 'Fastest' },
];

export function DisplayTab(): ReactNode {
  const chosen = useStore(settings);
  return (
    <>
      <Choice
        label="Theme"
        options={optionsOf(THEMES)}
        value={chosen.theme}
        onChange={(theme) => settings.setState({ theme })}
      />
      <Choice
        label="Animation speed"
        options={SPEEDS}
        value={chosen.speed}
        onChange={(speed) => settings.setState({ speed })}
      />
      <Switch
        label="Show the numbers on the gems"
        checked={chosen.numbers}
        onChange={(numbers) => settings.setState({ numbers })}
      />
      <ShortcutsSwitch />
    </>
  );
}
