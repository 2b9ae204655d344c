import { expose } from 'comlink';
import { detect } from '../core/detector/detector';
import { playBatch, playScenario } from '../core/lab/simulate';
import { honestWinRates } from '../core/lab/winRates';

const lab = { playScenario, playBatch, honestWinRates, detect };

export type Lab = typeof lab;

expose(lab);
