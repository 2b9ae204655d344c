import { useLayoutEffect } from 'react';
import {
  DEALING_FIELDS,
  InputError,
  parseDealing,
  parseSetup,
  SETUP_FIELDS,
  type Link,
} from '../../core/formats';
import { startGame } from '../../store/freePlay';
import { freshSeed } from '../../store/freshSeed';
import { notifyProblem } from '../../store/toasts';

/** Starts the game that a link describes. A bad link leaves the current game alone. */
export function usePlayLink(params: Link['params']): void {
  useLayoutEffect(() => {
    if (![...SETUP_FIELDS, ...DEALING_FIELDS].some((name) => name in params)) return;
    try {
      startGame(parseSetup(params, freshSeed()), parseDealing(params));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notifyProblem(`This link did not open: ${error.message}`);
    }
  }, [params]);
}
