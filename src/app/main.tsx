import '../styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from '../components/shell/ErrorBoundary';
import { replaceAddress } from '../platform/navigation';
import { App } from './App';
import { keepOffline } from './updates';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <ErrorBoundary onBack={() => replaceAddress('play')}>
      <App />
    </ErrorBoundary>
  </StrictMode>,
);

// Where a browser has no service workers, or forbids them, the game still works online.
if (import.meta.env.PROD) addEventListener('load', () => keepOffline().catch(() => undefined));
