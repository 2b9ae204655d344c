import { useMemo, useSyncExternalStore } from 'react';
import { asksToEmbed, canEmbed, embedded, makeAddress, parseAddress } from '../core/formats';
import type { Address } from '../core/formats';

const opening = parseAddress(globalThis.location?.hash ?? '');

/** Whether this page is a frame on another site. It then neither reads nor stores anything. */
export const isEmbedded = asksToEmbed(opening);

export function onNavigation(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useAddress(): Address {
  const hash = useSyncExternalStore(onNavigation, () => location.hash);
  return useMemo(() => parseAddress(hash), [hash]);
}

/** An embed adds nothing to its host's history, and leaves the other views to the full app. */
export function goTo(path: string, params: Address['params'] = {}): void {
  const address = { path, params };
  if (!isEmbedded) location.hash = makeAddress(address);
  else if (canEmbed(address)) replaceAddress(path, params);
  else open(urlOf(address), '_blank', 'noopener');
}

/** Changes the address without a step in the browser's history. */
export function replaceAddress(path: string, params: Address['params'] = {}): void {
  const address = { path, params };
  history.replaceState(history.state, '', makeAddress(isEmbedded ? embedded(address) : address));
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/**
 * Where an embed's link to the full app leads. There, "my game" and "my last move" would be the
 * visitor's own, so such a view gives way to the one that was embedded.
 */
export function fullAppUrl(shown: Address): string {
  const isPersonal = shown.params.move || (shown.path !== 'explain' && !shown.params.seed);
  const { path, params } = isPersonal ? opening : shown;
  return urlOf({ path, params: { ...params, embed: undefined, move: undefined } });
}

/** Without the page's own query, which is only ever someone's tracking. */
export function urlOf(link: Address): string {
  const url = new URL(makeAddress(link), location.href);
  url.search = '';
  return url.href;
}
