import { playBatch } from '../core/lab/simulate';
import { playTypical } from '../core/lab/typical';
import { honestWinRates } from '../core/lab/winRates';
import { exposeJobs } from './exposeJobs';

const lab = { playTypical, playBatch, honestWinRates };

export type Lab = typeof lab;

exposeJobs(lab);
