import { notifyProblem } from '../toasts';
import { reloadFromStorage } from './tabs';
import { KEY_PREFIX } from './writeAll';

/** Removes all that this app has stored, and starts afresh. Other apps may share the origin. */
export function eraseEverything(): void {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
    keys.forEach((key) => localStorage.removeItem(key));
    reloadFromStorage();
  } catch {
    notifyProblem('This browser’s storage is blocked, so nothing is stored.');
  }
}
