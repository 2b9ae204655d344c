import { expose } from 'comlink';
import { withRulesets } from '../core/rulesets';

type Job = (...args: never[]) => unknown;

/** Offers jobs to the page. One that meets a ruleset for the first time loads it. */
export function exposeJobs(jobs: Readonly<Record<string, Job>>): void {
  const patient = Object.entries(jobs).map(([name, job]) => [
    name,
    (...args: never[]) => withRulesets(() => job(...args)),
  ]);
  expose(Object.fromEntries(patient));
}
