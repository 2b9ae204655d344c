import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SEEDED } from '../testing/golden';
import { SEEDED_ARCADE } from '../testing/goldenArcade';

const ALL = { ...SEEDED, ...SEEDED_ARCADE };

// People have shared these seeds. If this fails, mend the code: the files are never written again.
test.each(Object.keys(ALL))('seeded %s are as they were released', (name) => {
  const released = JSON.parse(readFileSync(`src/testing/golden/${name}.json`, 'utf8'));
  expect(ALL[name]()).toEqual(released);
});
