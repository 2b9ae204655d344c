import { parseExperiment } from '../core/lab/experiment';
import { reportOf } from '../core/lab/report';
import { playBatch } from '../core/lab/simulate';
import { Summary } from '../core/lab/summary';

/** The reports that `simulate` prints for these flags, played here, where the code is warm. */
export function simulate(flags) {
  const pairs = [...flags.matchAll(/--(\w+) (\S+)/g)].map(([, name, value]) => [name, value]);
  const { scenarios, games } = parseExperiment(Object.fromEntries(pairs));
  return scenarios.map((scenario) => {
    const summary = new Summary();
    for (const outcome of playBatch(scenario, 0, games)) summary.add(outcome);
    return reportOf(scenario, summary);
  });
}
