import '../styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from '../components/shell/ErrorBoundary';
import { replaceLink } from '../views/shared/navigation';
import { App } from './App';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <ErrorBoundary onBack={() => replaceLink('play')}>
      <App />
    </ErrorBoundary>
  </StrictMode>,
);
