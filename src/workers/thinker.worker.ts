import { advise, openingSteps, resolveMove } from '../core/game';
import { dealOnce } from '../core/game/dealOnce';
import { reviewSwap } from '../core/game/review';
import { expectedPoints } from '../core/outlook/expectedPoints';
import { fairOutlook } from '../core/outlook/fairOutlook';
import { forecastComboRate } from '../core/outlook/forecast';
import { exposeJobs } from './exposeJobs';

const thinker = {
  resolveMove,
  advise,
  forecastComboRate,
  reviewSwap,
  expectedPoints,
  fairOutlook,
  openingSteps,
  dealOnce,
};

export type Thinker = typeof thinker;

exposeJobs(thinker);
