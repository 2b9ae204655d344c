import { detect } from '../core/detector/detector';
import { playBatch, playScenario } from '../core/lab/simulate';
import { honestWinRates } from '../core/lab/winRates';
import { exposeJobs } from './exposeJobs';

const lab = { playScenario, playBatch, honestWinRates, detect };

export type Lab = typeof lab;

exposeJobs(lab);
