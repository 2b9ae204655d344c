import { useLayoutEffect } from 'react';
import {
  DEALING_FIELDS,
  attempt,
  parseDealing,
  parseSetup,
  SETUP_FIELDS,
  type Link,
} from '../../core/formats';
import { startGame } from '../../store/freePlay';
import { freshSeed } from '../../store/freshSeed';
import { notifyProblem } from '../../store/toasts';
import { replaceLink } from '../shared/navigation';

/** Starts the game that a link describes. A bad link leaves the current game alone. */
export function usePlayLink(params: Link['params']): void {
  useLayoutEffect(() => {
    if (![...SETUP_FIELDS, ...DEALING_FIELDS].some((name) => name in params)) return;
    const refusal = attempt(() => startGame(parseSetup(params, freshSeed()), parseDealing(params)));
    if (refusal) notifyProblem(`This link did not open: ${refusal.message}`);
    // A link starts its game once. Coming back to this address resumes it.
    replaceLink('play');
  }, [params]);
}
