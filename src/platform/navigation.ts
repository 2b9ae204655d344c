import { useMemo, useSyncExternalStore } from 'react';
import { makeAddress, parseAddress, type Address } from '../core/formats';

export function onNavigation(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useAddress(): Address {
  const hash = useSyncExternalStore(onNavigation, () => location.hash);
  return useMemo(() => parseAddress(hash), [hash]);
}

export function goTo(path: string, params: Address['params'] = {}): void {
  location.hash = makeAddress({ path, params });
}

/** Changes the address without a step in the browser's history. */
export function replaceAddress(path: string, params: Address['params'] = {}): void {
  history.replaceState(history.state, '', makeAddress({ path, params }));
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** Without the page's own query, which is only ever someone's tracking. */
export function urlOf(link: Address): string {
  const url = new URL(makeAddress(link), location.href);
  url.search = '';
  return url.href;
}
