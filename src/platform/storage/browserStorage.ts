import { notifyProblem } from '../toasts';
import type { StorageAccess } from './slot';
import { ownsStorage } from './tabs';

let warned = false;

export const browserStorage: StorageAccess = {
  storage: () => localStorage,
  mayWrite: ownsStorage,
  onSetAside: notifyProblem,
  onCannotSave() {
    if (!warned) notifyProblem('Cannot save: this browser’s storage is full or blocked. Play on.');
    warned = true;
  },
};
