import { expose } from 'comlink';
import { advise, resolveMove } from '../core/game';
import { reviewSwap } from '../core/game/review';
import { forecastComboRate } from '../core/outlook/forecast';

const thinker = { resolveMove, advise, forecastComboRate, reviewSwap };

export type Thinker = typeof thinker;

expose(thinker);
