import { advise, resolveMove } from '../core/game';
import { reviewSwap } from '../core/game/review';
import { expectedPoints } from '../core/outlook/expectedPoints';
import { fairOutlook } from '../core/outlook/fairOutlook';
import { forecastComboRate } from '../core/outlook/forecast';
import { exposeJobs } from './exposeJobs';

const thinker = { resolveMove, advise, forecastComboRate, reviewSwap, expectedPoints, fairOutlook };

export type Thinker = typeof thinker;

exposeJobs(thinker);
