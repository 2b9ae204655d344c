import { Suspense, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ErrorBoundary } from '../components/shell/ErrorBoundary';
import { ErrorScreen } from '../components/shell/ErrorScreen';
import { EmbedShell, Loading, Shell } from '../components/shell/Shell';
import { NavButton } from '../components/ui/Button';
import { asksToEmbed, quoted } from '../core/formats';
import { watchFocus } from '../platform/keyboard';
import { fullAppUrl, goTo, isEmbedded, replaceAddress, useAddress } from '../platform/navigation';
import { afterSaving } from '../platform/storage/storedStore';
import { otherTab } from '../platform/storage/tabs';
import { settings } from '../store/settings/settings';
import { Paused } from './Paused';
import { ROUTES, VIEWS } from './routes';
import { Notices } from './Notices';
import { SoundButton, Tools } from './Tools';
import { useAddressNotes } from './useAddressNotes';

export function App(): ReactNode {
  const { path, params } = useAddress();
  const route = path === '' ? ROUTES[0] : ROUTES.find((each) => each.path === path);

  const other = useStore(otherTab);
  useAddressNotes({ path, params });
  useEffect(watchFocus, []);
  const theme = useStore(settings, (chosen) => chosen.theme);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  useEffect(() => {
    document.title = route && route !== ROUTES[0] ? `${route.title} · Loaded Gems` : 'Loaded Gems';
  }, [route]);

  // Whether a page stores anything is settled as it loads.
  const mustReload = asksToEmbed({ path, params }) !== isEmbedded;
  useEffect(() => void (mustReload && afterSaving(() => location.reload())), [mustReload]);

  const view = (
    <ErrorBoundary onBack={() => replaceAddress('play')}>
      <Suspense fallback={<Loading />}>
        {mustReload ? (
          <Loading />
        ) : other ? (
          <Paused closed={other === 'closed'} />
        ) : route ? (
          <route.View params={params} />
        ) : (
          <NoSuchView path={path} />
        )}
      </Suspense>
    </ErrorBoundary>
  );
  return (
    <>
      {isEmbedded ? (
        <EmbedShell
          fullApp={fullAppUrl({ path, params })}
          tools={<SoundButton />}
          onLink={(address) => goTo(address.path, address.params)}
        >
          {view}
        </EmbedShell>
      ) : (
        <Shell
          destinations={VIEWS}
          current={route?.path ?? path}
          under={route?.under}
          tools={<Tools />}
        >
          {view}
        </Shell>
      )}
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
