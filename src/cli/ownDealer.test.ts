import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cli } from '../testing/cli';

const cwd = mkdtempSync(join(tmpdir(), 'dealers-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const BOARD = '00..2/12345/23451/34512/45123';
const EXAMPLE = `export default function odds({ gain, moves, board, col, row }, bias) {
  return gain.map((gems) => Math.exp(bias * gems));
}`;

function run(code, args, input = '') {
  writeFileSync(join(cwd, 'my dealer.js'), code);
  return cli(
    args.split(' ').map((word) => word.replace('MINE', 'my dealer.js')),
    input,
    { cwd },
  );
}

test('the example plays as weighted does, and its replays need no code', () => {
  const args =
    'simulate --dealer MINE,weighted --bias 0.5 --ruleset all --games 2 --moves 10 --json --record games';
  const [mine, weighted, arcade, arcadeWeighted] = run(EXAMPLE, args).json();
  expect(mine).toEqual({ ...weighted, dealer: 'my dealer.js' });
  expect(arcade).toEqual({ ...arcadeWeighted, dealer: 'my dealer.js' });
  const replay = readFileSync(join(cwd, 'games/setting-1-game-1.json'), 'utf8');
  expect(replay).toMatch(/"my dealer.js #[\da-f]{6}"/);
  expect(replay).not.toContain('Math');
  expect(cli('replay - --json', replay).json()[0].moves).toBe(10);
});

test('inspect shows its odds, from a file as Windows saves it', () => {
  const saved = Buffer.from(`\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`, 'utf16le');
  const [{ odds }] = run(saved, 'inspect - --dealer MINE --bias 1 --json', BOARD).json();
  expect(odds[0]).toBeCloseTo(Math.exp(3) / (Math.exp(3) + 5));
});

test.each([
  ['a mistake', 'export default () =>\n  nothing();', /my dealer.js: Line 2: ReferenceError/],
  [
    'work that steps do not count',
    'export default () => { for (;;) "x".repeat(1e6) }',
    /1.2 seconds/,
  ],
  ['too much code', ' '.repeat(20_001), /at most 20,000 characters/],
])('%s exits with 2 and one line', (_, code, message) => {
  const { status, stdout, stderr } = run(code, 'simulate --dealer MINE --jobs 1');
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toMatch(message);
});
