import { expose } from 'comlink';
import { interpreting } from '../interpreter';

type Job = (...args: never[]) => unknown;

/** Offers jobs to the page. One that meets a dealer's code loads what it needs. */
export function exposeJobs(jobs: Readonly<Record<string, Job>>): void {
  const run = interpreting((pulse) => postMessage(pulse));
  const patient = Object.entries(jobs).map(([name, job]) => [
    name,
    (...args: never[]) => run(() => job(...args)),
  ]);
  expose(Object.fromEntries(patient));
}
