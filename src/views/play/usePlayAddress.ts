import { useEffect, useLayoutEffect, useRef } from 'react';
import { isRigged } from '../../core/dealers';
import {
  DEALING_FIELDS,
  orRefusal,
  parseScoreToBeat,
  parseDealing,
  parseSetup,
  SETUP_FIELDS,
} from '../../core/formats';
import type { Address } from '../../core/formats';
import { dailySeed, dailySetup } from '../../core/game';
import { systemClock } from '../../platform/clock';
import { freshSeed } from '../../platform/freshSeed';
import { isEmbedded, replaceAddress } from '../../platform/navigation';
import { dismiss, notify, problemNotice, type Notice } from '../../platform/notices';
import { playDaily, startGame } from '../../store/freePlay/actions';
import { freePlay } from '../../store/freePlay/freePlay';

function start(params: Address['params']): void {
  const setup = parseSetup(params, freshSeed());
  const dealing = parseDealing(params);
  const isTodays = !params.seed || setup.seed === dailySeed(systemClock.now(), setup.rules.ruleset);
  // Starting it again would cost a game in progress its best score.
  if (setup.mode === 'daily' && isTodays && !isRigged(dealing))
    return playDaily(setup.rules.ruleset);
  const daily = {
    ...dailySetup(systemClock.now(), setup.rules.ruleset),
    ...(params.seed && { seed: setup.seed }),
  };
  startGame(setup.mode === 'daily' ? daily : setup, dealing);
}

/** Gives what was wrong with the link, if anything was. */
function openLink(params: Address['params']): string | undefined {
  const refusal = orRefusal(() => start(params));
  if (refusal) return `This link did not open: ${refusal.message}`;
  const beat = orRefusal(() => parseScoreToBeat(params));
  if (typeof beat !== 'number') return beat?.message;
  const { game } = freePlay.getState();
  freePlay.load({ ...game, setup: { ...game.setup, beat } });
  return undefined;
}

/** Starts the game that a link describes. A bad link leaves the current game alone. */
export function usePlayAddress(params: Address['params']): void {
  // A complaint about "this link" must not outlive the view, or the next link.
  const problem = useRef<Notice>(undefined);
  useEffect(() => () => problem.current && dismiss(problem.current), []);
  useLayoutEffect(() => {
    if (![...SETUP_FIELDS, ...DEALING_FIELDS, 'beat'].some((name) => name in params)) return;
    if (problem.current) dismiss(problem.current);
    const text = openLink(params);
    if (text) notify((problem.current = problemNotice(text)));
    // A link starts its game once. Coming back to this address resumes it, if it was saved.
    if (!isEmbedded) replaceAddress('play');
  }, [params]);
}
