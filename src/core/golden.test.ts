import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SEEDED } from '../testing/golden';
import { SEEDED_ARCADE } from '../testing/goldenArcade';
import { MEASURES } from './lab/measures';

const ALL = { ...SEEDED, ...SEEDED_ARCADE };

/**
 * Two values in the golden reports are wrong, and lab/perMove.test.ts pins the right ones: a rate
 * per move where games differ in length, and the upper bound of a rate that is never seen.
 */
function withoutFaults(line) {
  const report = JSON.parse(line);
  const lengthsDiffer = report.winRate?.mean > 0;
  for (const [name, { perMove }] of Object.entries(MEASURES)) {
    if (perMove && lengthsDiffer) report[name] = Object.keys(report[name]);
    else if (perMove && report[name].mean === 0) delete report[name].high;
  }
  return JSON.stringify(report);
}

// People have shared these seeds. If this fails, mend the code: the files are never written again.
test.each(Object.keys(ALL))('seeded %s are as they were released', (name) => {
  const released = JSON.parse(readFileSync(`src/testing/golden/${name}.json`, 'utf8'));
  const kept = (all) => (name === 'reports' ? all.map(withoutFaults) : all);
  expect(kept(ALL[name]())).toEqual(kept(released));
});
