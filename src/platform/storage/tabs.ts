import { createStore } from 'zustand/vanilla';
import { freshSeed } from '../freshSeed';
import { KEY_PREFIX } from './slot';

const KEY = `${KEY_PREFIX}tab`;

/** True once a newer tab has the stored data. This one then writes nothing until it is reloaded. */
export const paused = createStore<boolean>(() => false);

function owner(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function claim(): string | null {
  try {
    // Removing comes first: that still works, and tells the other tab, when storage is full.
    localStorage.removeItem(KEY);
    localStorage.setItem(KEY, freshSeed());
  } catch {
    // Saving will fail too, and say so.
  }
  return owner();
}

let mine = claim();

/** Asks storage itself, because a frozen tab misses events. */
export function ownsStorage(): boolean {
  const current = owner();
  // No owner means that the browser's data was cleared, and this tab may as well go on.
  if (current === null && document.visibilityState === 'visible' && !paused.getState())
    mine = claim();
  else if (current !== mine) paused.setState(true);
  return !paused.getState();
}

addEventListener('storage', ({ key, newValue }) => key === KEY && newValue && ownsStorage());
addEventListener('pageshow', ownsStorage);
document.addEventListener('visibilitychange', ownsStorage);
