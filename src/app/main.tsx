import '../styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from '../components/shell/ErrorBoundary';
import { WithMotion } from '../components/ui/motion';
import { isEmbedded, replaceAddress } from '../platform/navigation';
import { guardDoubleTaps } from '../platform/doubleTapGuard';
import { watchSheets } from '../platform/sheets';
import { surviveTranslation } from '../platform/translation';
import { settings } from '../store/settings/settings';
import { announceImport } from '../store/transfer/transfer';
import { App } from './App';
import { registerServiceWorker } from './updates';

// public/floor.js takes the root away from a browser that is too old.
const root = document.getElementById('root');

if (root) {
  surviveTranslation();
  guardDoubleTaps();
  watchSheets();
  announceImport();
  const isBare = /^#?\/?$/.test(location.hash);
  if (isBare && settings.getState().lastPlayed === 'levels') replaceAddress('levels');
  createRoot(root).render(
    <StrictMode>
      <ErrorBoundary onBack={() => replaceAddress('play')}>
        <WithMotion>
          <App />
        </WithMotion>
      </ErrorBoundary>
    </StrictMode>,
  );
}

// Where a browser has no service workers, or forbids them, the game still works online.
if (import.meta.env.PROD && !isEmbedded)
  addEventListener('load', () => registerServiceWorker().catch(() => undefined));
