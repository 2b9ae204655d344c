import { expose } from 'comlink';
import { advise, resolveMove } from '../core/game';
import { reviewSwap } from '../core/game/review';
import { expectedPoints } from '../core/outlook/expectedPoints';
import { forecastComboRate } from '../core/outlook/forecast';

const thinker = { resolveMove, advise, forecastComboRate, reviewSwap, expectedPoints };

export type Thinker = typeof thinker;

expose(thinker);
