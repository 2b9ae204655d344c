import { notifyProblem } from '../notices';
import { storedItems } from './browserStorage';
import { reloadFromStorage } from './tabs';
import { writeAll } from './writeAll';

/** Removes all that this app has stored, and starts afresh. Other apps may share the origin. */
export function eraseEverything(): void {
  try {
    writeAll(localStorage, new Map([...storedItems().keys()].map((name) => [name, null])));
    reloadFromStorage();
  } catch {
    notifyProblem('This browser’s storage is blocked, so nothing is stored.');
  }
}
