import { createStore } from 'zustand/vanilla';
import { freshSeed } from '../freshSeed';
import { isEmbedded } from '../navigation';
import { KEY_PREFIX } from './items';

const KEY = `${KEY_PREFIX}tab`;

/** A closed tab leaves its token, with this in front, so that no older tab takes itself for the owner. */
const [OPEN, CLOSED] = ['+', '-'];

/** Set once a newer tab has had the stored data. This one then writes nothing until it reloads. */
export const otherTab = createStore<'open' | 'closed' | null>(() => null);

function owner(): string | null {
  if (isEmbedded) return null;
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function sign(token: string): string | undefined {
  // An embed writes nothing, so it need not pause the reader's open tab.
  if (isEmbedded) return undefined;
  try {
    // Removing comes first: that still works, and tells the other tab, when storage is full.
    localStorage.removeItem(KEY);
    localStorage.setItem(KEY, token);
  } catch {
    // Saving will fail too, and say so.
  }
  return owner()?.slice(1);
}

let mine = sign(OPEN + freshSeed());

/** Once it is set, this page is on its way out, and writes nothing more. */
export let isReloading = false;

/** Asks storage itself, because a frozen tab misses events. */
export function ownsStorage(): boolean {
  if (isReloading) return false;
  const current = owner();
  // No owner means that the browser's data was cleared, and this tab may as well go on.
  if (current === null && !document.hidden && !otherTab.getState()) mine = sign(OPEN + freshSeed());
  else if (current?.slice(1) !== mine)
    otherTab.setState(current?.[0] === CLOSED ? 'closed' : 'open');
  return !otherTab.getState();
}

/** Leaves the stored data as it is now, and starts afresh from it. */
export function reloadFromStorage(): void {
  isReloading = true;
  location.reload();
}

const mark = (state: string): unknown => mine && owner() && ownsStorage() && sign(state + mine);

addEventListener('storage', ({ key, newValue }) => key === KEY && newValue && ownsStorage());
addEventListener('pageshow', () => mark(OPEN));
addEventListener('pagehide', () => mark(CLOSED));
document.addEventListener('visibilitychange', ownsStorage);
