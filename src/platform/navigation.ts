import { useMemo, useSyncExternalStore } from 'react';
import { makeLink, parseLink, type Link } from '../core/formats';

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useLink(): Link {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => parseLink(hash), [hash]);
}

export function goTo(path: string, params: Link['params'] = {}): void {
  location.hash = makeLink({ path, params });
}

/** Changes the address without a step in the browser's history. */
export function replaceLink(path: string, params: Link['params'] = {}): void {
  history.replaceState(null, '', makeLink({ path, params }));
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export const addressOf = (link: Link): string => new URL(makeLink(link), location.href).href;
