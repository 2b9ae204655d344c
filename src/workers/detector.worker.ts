import { weighGame, weighGamesIn, type DetailedGame } from '../core/detector/weighedGame';
import { InputError } from '../core/formats';
import { exposeJobs } from './exposeJobs';

/** A refusal comes back as its message, since an error loses its class between threads. */
const weighFile = (...file: Parameters<typeof weighGamesIn>): Promise<DetailedGame[] | string> =>
  weighGamesIn(...file).catch((error: unknown) =>
    error instanceof InputError ? error.message : Promise.reject(error),
  );

const detector = { weighGame, weighFile };

export type Detector = typeof detector;

exposeJobs(detector);
