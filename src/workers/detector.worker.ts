import { caseOfGame, casesOfFile, type TracedCase } from '../core/detector/cases';
import { InputError } from '../core/formats';
import { exposeJobs } from './exposeJobs';

/** A refusal comes back as its message, since an error loses its class between threads. */
const weighFile = (...file: Parameters<typeof casesOfFile>): Promise<TracedCase[] | string> =>
  casesOfFile(...file).catch((error: unknown) =>
    error instanceof InputError ? error.message : Promise.reject(error),
  );

const detector = { caseOfGame, weighFile };

export type Detector = typeof detector;

exposeJobs(detector);
