import { expose } from 'comlink';
import { advise, resolveMove } from '../core/game';
import { forecastComboRate } from '../core/lab/forecast';

const thinker = { resolveMove, advise, forecastComboRate };

export type Thinker = typeof thinker;

expose(thinker);
