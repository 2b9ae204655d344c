import { Suspense, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ErrorBoundary } from '../components/shell/ErrorBoundary';
import { Setback } from '../components/shell/Setback';
import { Shell } from '../components/shell/Shell';
import { Button, NavButton } from '../components/ui/Button';
import { MotionProvider } from '../components/ui/MotionProvider';
import { quoted } from '../core/formats';
import { watchFocus } from '../platform/focus';
import { replaceAddress, useAddress } from '../platform/navigation';
import { paused } from '../platform/storage/tabs';
import { ROUTES } from './routes';
import { Toaster } from './Toaster';
import { Tools } from './Tools';

export function App(): ReactNode {
  const { path, params } = useAddress();
  const route = path === '' ? ROUTES[0] : ROUTES.find((each) => each.path === path);

  const isPaused = useStore(paused);
  useEffect(watchFocus, []);
  useEffect(() => {
    document.title = route && route !== ROUTES[0] ? `${route.title} · Loaded Gems` : 'Loaded Gems';
  }, [route]);

  return (
    <MotionProvider>
      <Shell
        destinations={ROUTES.filter(({ unlisted }) => !unlisted)}
        current={route?.path ?? path}
        tools={<Tools />}
      >
        <ErrorBoundary onBack={() => replaceAddress('play')}>
          <Suspense>
            {isPaused ? (
              <Paused />
            ) : route ? (
              <route.View params={params} />
            ) : (
              <NoSuchView path={path} />
            )}
          </Suspense>
        </ErrorBoundary>
      </Shell>
      <Toaster />
    </MotionProvider>
  );
}

function NoSuchView({ path }: { readonly path: string }): ReactNode {
  return (
    <Setback title="Nothing here" text={`There is no page called ${quoted(path)}.`}>
      <NavButton variant="primary" href="#/play">
        Back to the game
      </NavButton>
    </Setback>
  );
}

/** A reload reads what the other tab has stored, and makes this tab the newer one. */
function Paused(): ReactNode {
  return (
    <Setback
      title="Paused"
      text="Loaded Gems is open in another tab. One plays at a time, so that no move is lost."
    >
      <Button variant="primary" onClick={() => location.reload()}>
        Play here instead
      </Button>
    </Setback>
  );
}
