import { expose } from 'comlink';
import { advise, resolveMove } from '../core/game';
import { forecastComboRate } from '../core/lab/forecast';
import { reviewSwap } from '../core/replay/review';

const thinker = { resolveMove, advise, forecastComboRate, reviewSwap };

export type Thinker = typeof thinker;

expose(thinker);
