import { Suspense, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ErrorBoundary } from '../components/shell/ErrorBoundary';
import { ErrorScreen } from '../components/shell/ErrorScreen';
import { Loading, Shell } from '../components/shell/Shell';
import { NavButton } from '../components/ui/Button';
import { quoted } from '../core/formats';
import { watchFocus } from '../platform/keyboard';
import { replaceAddress, useAddress } from '../platform/navigation';
import { otherTab } from '../platform/storage/tabs';
import { Paused } from './Paused';
import { ROUTES, VIEWS } from './routes';
import { Notices } from './Notices';
import { Tools } from './Tools';
import { useAddressNotes } from './useAddressNotes';

export function App(): ReactNode {
  const { path, params } = useAddress();
  const route = path === '' ? ROUTES[0] : ROUTES.find((each) => each.path === path);

  const other = useStore(otherTab);
  useAddressNotes({ path, params });
  useEffect(watchFocus, []);
  useEffect(() => {
    document.title = route && route !== ROUTES[0] ? `${route.title} · Loaded Gems` : 'Loaded Gems';
  }, [route]);

  return (
    <>
      <Shell
        destinations={VIEWS}
        current={route?.path ?? path}
        under={route?.under}
        tools={<Tools />}
      >
        <ErrorBoundary onBack={() => replaceAddress('play')}>
          <Suspense fallback={<Loading />}>
            {other ? (
              <Paused closed={other === 'closed'} />
            ) : route ? (
              <route.View params={params} />
            ) : (
              <NoSuchView path={path} />
            )}
          </Suspense>
        </ErrorBoundary>
      </Shell>
      <Notices />
    </>
  );
}

function NoSuchView({ path }: { readonly path: string }): ReactNode {
  return (
    <ErrorScreen title="Nothing here" text={`There is no page called ${quoted(path)}.`}>
      <NavButton variant="primary" href="#/play">
        Back to the game
      </NavButton>
    </ErrorScreen>
  );
}
