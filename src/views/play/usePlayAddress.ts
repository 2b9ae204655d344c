import { useLayoutEffect } from 'react';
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
import { notifyProblem } from '../../platform/notices';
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

function setBeat(params: Address['params']): void {
  const beat = orRefusal(() => parseScoreToBeat(params));
  const { game } = freePlay.getState();
  if (typeof beat === 'number') freePlay.load({ ...game, setup: { ...game.setup, beat } });
  else if (beat) notifyProblem(beat);
}

/** Starts the game that a link describes. A bad link leaves the current game alone. */
export function usePlayAddress(params: Address['params']): void {
  useLayoutEffect(() => {
    if (![...SETUP_FIELDS, ...DEALING_FIELDS, 'beat'].some((name) => name in params)) return;
    const refusal = orRefusal(() => start(params));
    if (refusal) notifyProblem(`This link did not open: ${refusal.message}`);
    else setBeat(params);
    // A link starts its game once. Coming back to this address resumes it, if it was saved.
    if (!isEmbedded) replaceAddress('play');
  }, [params]);
}
