import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { escapeControls } from '../core/formats';
import { makeCommand } from '../core/lab/experiment';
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

test('inspect reads its own printed board', () => {
  const printed = cli('inspect -', TOP).stdout;
  expect(cli('inspect -', printed)).toMatchObject({ stdout: printed, stderr: '' });
});

test.each([
  ['simulate --games 1 --dealer fair --bias 0.8', 'Ignoring bias'],
  ['inspect - --cols 5', 'Ignoring cols'],
  ['inspect - --port 80', 'Ignoring port'],
  ['inspect - --host', 'Ignoring host'],
  ['inspect -', 'standard input: The board was read with G as green, R as red.'],
])('%s runs, with a warning', (args, warning) => {
  const result = cli(args, 'RGRGR/GRGRG/RGRGR/GRGRG/RGRGR');
  expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining(warning) });
});

test('a seed or a file name cannot steer the terminal, and is still itself in JSON', () => {
  const seed = 'a\x1b[31m\u009b\u202eb';
  const run = (...more) => cli(['simulate', '--games', '1', '--seed', seed, ...more]);
  for (const text of [run().stdout, run('--csv').stdout, cli(['replay', seed]).stderr])
    expect(text).toContain('a\\u001b[31m\\u009b\\u202eb');
  expect(run('--json').json()[0].seed).toBe(seed);
});

test.skipIf(process.platform === 'win32').each(['a  b', `it's $HOME`, `\x1b\u202e'ß`])(
  'the lab’s command hands the seed %j to a shell whole',
  (seed) => {
    const command = makeCommand({ seed }).replace('loaded-gems simulate --seed', 'printf %s');
    expect(escapeControls(command)).toBe(command);
    expect(execFileSync('bash', ['-c', command], { encoding: 'utf8' })).toBe(seed);
  },
);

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

test('a campaign counts players', () => {
  expect(cli('simulate --campaign --games 2 --json').json()).toMatchObject([
    { unit: 'player', games: 2 },
  ]);
});

test('a flag that is given twice keeps its last value, and says so', () => {
  const { stderr, json } = cli('simulate --games 1 --moves 1 --dealer fair --dealer stingy --json');
  expect(json()).toMatchObject([{ dealer: 'stingy' }]);
  expect(stderr).toContain('--dealer fair is ignored, because --dealer is given again.');
});
