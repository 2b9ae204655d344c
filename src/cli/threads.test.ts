import { execFileSync } from 'node:child_process';
import { availableParallelism, tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { cli } from '../testing/cli';

const RUN = 'simulate --json --dealer generous,fair,stingy --games 120';

const ANNOUNCE = "data:text/javascript,process.on('worker',()=>console.error('thread'))";
const watched = (args) => cli(args, '', { env: { NODE_OPTIONS: `--import=${ANNOUNCE}` } });

test('any number of jobs gives the same numbers in the same order, also with no build', () => {
  const [one, two] = [1, 2].map((jobs) => watched(`${RUN} --jobs ${jobs}`));
  expect(one.json().map(({ dealer }) => dealer)).toEqual(['generous', 'fair', 'stingy']);
  expect(two.stdout).toBe(one.stdout);
  expect([one.stderr, two.stderr]).toEqual([
    'thread\n',
    'thread\n'.repeat(Math.min(2, availableParallelism())),
  ]);

  const env = { npm_lifecycle_event: 'cli', INIT_CWD: tmpdir() };
  const fromSource = ['node_modules/tsx/dist/cli.mjs', 'src/cli/main.ts', ...RUN.split(' ')];
  expect(execFileSync(process.execPath, fromSource, { env, encoding: 'utf8' })).toBe(one.stdout);
});

test('a tiny run starts no thread', () => {
  expect(watched('simulate --games 20')).toMatchObject({ status: 0, stderr: '' });
});
