import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SEEDED } from '../testing/golden';

// People have shared these seeds. If this fails, mend the code: the files are never written again.
test.each(Object.keys(SEEDED))('seeded %s are as they were released', (name) => {
  const released = JSON.parse(readFileSync(`src/testing/golden/${name}.json`, 'utf8'));
  expect(SEEDED[name]()).toEqual(released);
});
