import { advise, openingSteps, resolveMove } from '../core/game';
import { dealOnce } from '../core/game/move';
import { reviewSwap } from '../core/game/advice';
import { expectedPoints, fairSamples } from '../core/rigging/expectedPoints';
import { forecastComboRate } from '../core/rigging/forecast';
import { exposeJobs } from './exposeJobs';

const thinker = {
  resolveMove,
  advise,
  forecastComboRate,
  reviewSwap,
  expectedPoints,
  fairSamples,
  openingSteps,
  dealOnce,
};

export type Thinker = typeof thinker;

exposeJobs(thinker);
