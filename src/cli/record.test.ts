import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  watch,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cli, COMMAND } from '../testing/cli';

const cwd = mkdtempSync(join(tmpdir(), 'gems-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (args) => cli(args, '', { cwd });
const start = (args) => spawn(process.execPath, [COMMAND, ...args.split(' ')], { cwd });
const contents = (folder) =>
  Object.fromEntries(
    readdirSync(join(cwd, folder)).map((name) => [
      name,
      readFileSync(join(cwd, folder, name), 'utf8'),
    ]),
  );

test('a second run into a folder overwrites nothing and warns, and a repeat adds nothing', () => {
  const record = (flags) => run(`simulate --moves 3 --record used ${flags}`);
  record('--games 2');
  const first = contents('used');
  expect([record('--games 1').stderr, contents('used')]).toEqual(['', first]);

  expect(record('--games 1 --seed 2')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('two runs'),
  });
  expect(contents('used')).toEqual({
    ...first,
    'run-2-game-1.json': expect.stringContaining('"seed": "2'),
  });
});

test('runs that begin with the same game do not overwrite each other either', () => {
  run('simulate --moves 3 --games 1 --dealer fair,cruel --record alike');
  const first = contents('alike');
  run('simulate --moves 3 --games 1 --dealer fair,stingy --record alike');
  expect(contents('alike')).toEqual({
    ...first,
    'run-2-setting-2-game-1.json': expect.stringContaining('stingy'),
  });
});

test('replay and detect take a folder, or a wildcard that the shell left alone', () => {
  run('simulate --games 2 --moves 3 --record both');
  const files = [1, 2].map((n) => ({ file: join('both', `game-${n}.json`) }));
  expect(run('replay --json both').json()).toMatchObject(files);
  expect(run('detect --json both/*.json').json()).toMatchObject(files);
  expect(run('replay . both/*.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/holds no .json file.*No file matches/s),
  });
});

test('an interrupt leaves whole files only', async () => {
  mkdirSync(join(cwd, 'cut'));
  const watcher = watch(join(cwd, 'cut'));
  const command = start('simulate --games 100000 --record cut');
  await once(watcher, 'change');
  watcher.close();
  command.kill('SIGINT');
  expect(await once(command, 'exit')).toEqual([null, 'SIGINT']);
  expect(run('replay cut')).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(join(cwd, 'cut')).filter((name) => !name.endsWith('.json'))).toEqual([]);
});

test('a game that is too big for a replay is named, and the table is still printed', () => {
  const { stdout, stderr } = run(
    'simulate --games 1 --size 10 --colors 4 --dealer generous --moves 5000 --record big',
  );
  expect(stdout).toMatch(/links per move +gems per move +combo rate/);
  expect(stderr).toContain('game-1.json was not written. The replay is over the limit of 5 MB.');
});

test.runIf(existsSync('/dev/full'))('output that cannot be written is an error', () => {
  const stdio = ['pipe', openSync('/dev/full', 'w'), 'pipe'];
  expect(cli('simulate --games 1 --csv', '', { stdio })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The disk is full.'),
  });
});

test('a reader that stops listening stops the run', async () => {
  const command = start(
    'simulate --json --games 100 --dealer fair,dice,lookahead --bias 1 --moves 20 --record head',
  );
  command.stdout.destroy();
  expect(await once(command, 'exit')).toEqual([0, null]);
  expect(readdirSync(join(cwd, 'head')).length).toBeLessThan(300);
});
