import { useLayoutEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { HowToPlay } from '../components/shell/HowToPlay';
import { IconButton } from '../components/ui/Button';
import { Sheet } from '../components/ui/Sheet';
import { useMediaQuery } from '../components/ui/useMediaQuery';
import { settings } from '../store/settings';

export function Tools(): ReactNode {
  const [helping, setHelping] = useState(false);
  return (
    <>
      <ThemeButton />
      <IconButton icon="help" label="How to play" onClick={() => setHelping(true)} />
      {helping && (
        <Sheet title="How to play" onClose={() => setHelping(false)}>
          <HowToPlay />
        </Sheet>
      )}
    </>
  );
}

function ThemeButton(): ReactNode {
  const theme = useStore(settings, (chosen) => chosen.theme);
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)');
  const dark = theme === 'system' ? systemIsDark : theme === 'dark';

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <IconButton
      icon={dark ? 'sun' : 'moon'}
      label={dark ? 'Light theme' : 'Dark theme'}
      onClick={() => settings.setState({ theme: dark ? 'light' : 'dark' })}
    />
  );
}
