import { expect, test } from 'vitest';
import { TOP } from '../testing/boards';
import { cli } from '../testing/cli';
import deals from '../testing/expected/deals.json';

test('inspect reads UTF-16 from standard input, and goes on past a bad file', () => {
  const { status, stdout, stderr } = cli(
    'inspect missing.txt -',
    Buffer.from(`\ufeff${TOP}`, 'utf16le'),
  );
  expect(stdout).toContain('Legal swaps (1): c1-c2');
  expect([status, stderr]).toEqual([2, 'loaded-gems: missing.txt: There is no such file.\n']);
});

test('inspect --dealer fills the holes, and gives the odds', () => {
  const [result] = cli('inspect - --dealer generous --json', deals[0].board).json();
  expect(result).toMatchObject({ matched: [], odds: deals[0].odds.generous });
  expect(result.filled[0]).toMatch(/^3444\d\d34$/);
});

test('simulate prints one object per setting, or a table', () => {
  const [against, inFavor] = cli('simulate --bias -1,1 --games 20 --json').json();
  expect(against).toMatchObject({ dealer: 'weighted', bias: -1, games: 20 });
  expect(against.score.high).toBeLessThan(inFavor.score.low);
  expect(cli('simulate --bias -1 --games 20').stdout).toContain(
    `${against.score.mean.toFixed(0)} ±`,
  );
});

test.each([
  ['simulate --games 0', '', 'games must be a whole number from 1'],
  ['simulate --jobs 0', '', 'jobs must be a whole number from 1'],
  ['simulate --dealer evil', '', 'dealer must be fair, '],
  ['simulate --gmes 5', '', "unknown option '--gmes'"],
  ['inspect -', '01234\n0123\n01234\n01234\n01234', 'standard input: Line 2, column 5'],
  ['inspect -', '0'.repeat(50_000), 'over the limit'],
])('bad input %# exits with 2 and one line', (args, input, reason) => {
  const { status, stdout, stderr } = cli(args, input);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([
    2,
    '',
    [expect.stringContaining(reason)],
  ]);
});
