import { expect, test } from 'vitest';
import { CAMPAIGNS, makeLevelSpec } from '../core/levels';
import { cli } from '../testing/cli';

const [first, second] = CAMPAIGNS.arcade;
const fileOf = (levels) => JSON.stringify(levels.map(makeLevelSpec));

test('a level file gives the numbers of the level that it was made from, and warns of a stray key', () => {
  const set = fileOf([{ ...first, name: 'Mine' }, second]).replace('{', '{"colors":7,');
  const run = cli('simulate --level -,arcade-1 --bot casual --games 5 --json', set);
  expect(run.stderr).toContain('Level 1: “colors” is ignored');
  const [mine, other, builtIn] = run.json();
  expect([mine.name, mine.level, other.name, builtIn.level]).toEqual([
    'Mine',
    null,
    second.name,
    'arcade-1',
  ]);
  expect([mine.score, mine.winRate]).toEqual([builtIn.score, builtIn.winRate]);
});

test('a bad level file is refused in one line, with the field and the cause', () => {
  const bad = fileOf([{ ...first, moveLimit: 0 }]);
  expect(cli('simulate --level -', bad)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /^.*standard input: moves must be a whole number from 1 to 200.*\n$/,
    ),
  });
});

test('a long number can be a file’s name', () => {
  const { stderr } = cli(`simulate --level ${'1'.repeat(60)}.json`, '', { timeout: 30_000 });
  expect(stderr).toContain('There is no such file.');
});
