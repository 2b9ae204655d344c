import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '../components/ui/Button';
import { useMediaQuery } from '../components/ui/useMediaQuery';
import { SheetPresence } from '../components/ui/Sheet';
import { lazyPart } from '../platform/lazyPart';
import { settings } from '../store/settings/settings';
import { useShortcuts } from '../views/game/useShortcuts';

const Help = lazyPart(() => import('./Help'));

export function Tools(): ReactNode {
  const [helping, setHelping] = useState(false);
  useShortcuts({ '?': () => setHelping(true) });
  return (
    <>
      <SoundButton />
      <ThemeButton />
      <IconButton icon="help" label="How to play" onClick={() => setHelping(true)} />
      <SheetPresence>{helping && <Help onClose={() => setHelping(false)} />}</SheetPresence>
    </>
  );
}

export function SoundButton(): ReactNode {
  const sound = useStore(settings, (chosen) => chosen.sound);
  return (
    <IconButton
      icon={sound ? 'sound' : 'mute'}
      label={sound ? 'Mute' : 'Unmute'}
      onClick={() => settings.setState({ sound: !sound })}
    />
  );
}

function ThemeButton(): ReactNode {
  const theme = useStore(settings, (chosen) => chosen.theme);
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)');
  const dark = theme === 'system' ? systemIsDark : theme === 'dark';

  return (
    <IconButton
      icon={dark ? 'sun' : 'moon'}
      label={dark ? 'Light theme' : 'Dark theme'}
      onClick={() => settings.setState({ theme: dark ? 'light' : 'dark' })}
    />
  );
}
