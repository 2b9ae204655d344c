import type { Decision } from '../game';
import { isNearMiss, standingOf, type Attempt } from '../levels';
import { goalShare } from './endings';
import { signed } from './numbers';

export const TOUR_STEPS = ['The hook', 'The wall', 'The offer', 'The boost', 'The reveal'] as const;

/** What the guide says at one of the steps. */
export interface Guidance {
  readonly step: (typeof TOUR_STEPS)[number];
  readonly text: string;
}

const hasPaid = ({ game }: Attempt): boolean => game.purchases.length > 0;

/** What the director will do about the next move. */
export function guideMove(attempt: Attempt, { dealing: { bias } }: Decision): Guidance {
  const act =
    bias === 0
      ? 'leaves this deal alone'
      : `${bias > 0 ? 'helps you' : 'holds you back'} (${signed(bias)})`;
  if (hasPaid(attempt))
    return { step: 'The boost', text: `You paid, and now Profit ${act}. Play on.` };
  return {
    step: 'The wall',
    text: `Try to win. Profit wants you to end just short, so it ${act}.`,
  };
}

export function guideOffer(attempt: Attempt): Guidance {
  const { progress } = standingOf(attempt.level, attempt.game);
  const reached = goalShare(progress);
  const text = hasPaid(attempt)
    ? 'Still short, and here is the same “one-time” offer again. Take it.'
    : isNearMiss(progress)
      ? `${reached} of the goal: a near miss, as planned. Now comes a fake discount. Take it, and watch the deal.`
      : `Only ${reached}: Profit wanted it closer. It tries its fake discount anyway. Take it, and watch the deal.`;
  return { step: 'The offer', text };
}

const ODDS_ONLY = 'a director tilts the odds, and cannot fix the result.';

function moralOf(attempt: Attempt): string {
  const { level, game } = attempt;
  if (standingOf(level, game).progress >= 1)
    return hasPaid(attempt)
      ? 'That is the whole trick: easy wins, a wall, an offer, and a win that makes paying feel good.'
      : `You beat the wall: ${ODDS_ONLY} Retry to see the offer.`;
  if (game.position.stuck)
    return 'The board got stuck, which is no part of the trick. Retry to see it.';
  return hasPaid(attempt)
    ? `You paid, and still lost: ${ODDS_ONLY}`
    : 'You kept your money. Had you paid, Profit would have pushed your way, so that paying feels good.';
}

export const guideEnding = (attempt: Attempt): Guidance => ({
  step: 'The reveal',
  text: moralOf(attempt),
});
