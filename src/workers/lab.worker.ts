import { gradeGame } from '../core/detector/reportCard';
import { playBatch } from '../core/lab/simulate';
import { playTypical } from '../core/lab/typical';
import { honestWinRates } from '../core/lab/winRates';
import { playGames } from '../core/tuning';
import { exposeJobs } from './exposeJobs';

const lab = { gradeGame, playTypical, playBatch, playGames, honestWinRates };

export type Lab = typeof lab;

exposeJobs(lab);
