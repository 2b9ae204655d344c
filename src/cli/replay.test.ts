import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cli } from '../testing/cli';
import {
  evenly,
  fromBag,
  gameUnder,
  logOf,
  moveLogOf,
  movesOf,
  refillsUnder,
} from '../testing/loadedGames';

const folder = mkdtempSync(join(tmpdir(), 'gems-'));
afterAll(() => rmSync(folder, { recursive: true }));

function record(name, flags) {
  const [report] = cli(`simulate --json --record ${join(folder, name)} ${flags}`).json();
  const files = readdirSync(join(folder, name)).map((file) => join(folder, name, file));
  return { report, files };
}

test('recorded games replay to the scores that were simulated', () => {
  const { report, files } = record('dice', '--games 4 --moves 12 --dealer dice --bias 0.5');
  const results = cli(`replay --json ${files.join(' ')}`).json();
  expect(results.map(({ moves, board }) => [moves, board.length])).toEqual(Array(4).fill([12, 8]));
  expect(results.reduce((sum, { score }) => sum + score, 0) / 4).toBeCloseTo(report.score.mean);
});

test('a level’s replay gives its goal and its result', () => {
  const [won, lost] = ['99', '1'].map(
    (moves) => record(`level-${moves}`, `--level arcade-3 --games 1 --moves ${moves}`).files[0],
  );
  expect(cli(`replay --json ${won} ${lost}`).json()).toMatchObject([
    { goal: 'jelly', won: true },
    { goal: 'jelly', won: false },
  ]);
  expect(cli(`replay ${lost}`).stdout).toContain('for all the jelly: not won');
});

test('a bad replay exits with 2 and one line, and the others are still read', () => {
  const { status, stdout, stderr } = cli(
    'replay - src/testing/stored/replay-link.v1.txt',
    '{"format',
  );
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^loaded-gems: standard input: .*\n$/),
  ]);
  expect(stdout).toContain('33 points in 8 moves');
});

test('detect weighs each game, or pools one game per seed', () => {
  const { files } = record('stingy', '--games 2 --dealer stingy');
  const each = cli(`detect --json ${files.join(' ')}`).json();
  expect(each).toMatchObject(Array(2).fill({ rigged: true, likeliest: { dealer: 'stingy' } }));

  const pooled = cli(`detect --json --pool ${[...files, files[0]].join(' ')}`);
  expect(pooled.stderr).toContain('its seed is already in the pool');
  expect(pooled.json()).toMatchObject([{ games: 2, moves: 60 }]);
  expect(pooled.json()[0].evidence).toBeGreaterThan(each[0].evidence);
  expect(pooled.json()[0].likeliest).toEqual({ dealer: 'stingy', bias: 0, softened: false });
});

test('detect reads a log of another game, game by game or pooled', () => {
  const green = refillsUnder('green', fromBag([1, 1, 1, 6, 1, 1]));
  const log = logOf(refillsUnder('even', evenly), green);
  expect(cli('detect --json -', log).json()).toMatchObject([
    { file: '-', game: '1', games: 1, rigged: false, likeliest: null, leaning: null },
    { game: '2', rigged: true, moves: green.length, named: false, leaning: { trait: 'green' } },
  ]);
  expect(cli('detect --pool -', log).stdout).toMatch(
    /game 1: no evidence.*game 2: uneven.*2 pooled: uneven \(evidence \S+ to 1.*color 3 \d+%/s,
  );
  expect(cli('detect --colors 5 -', log)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Row 2: in before, “5” is not a color. Use 0 to 4'),
  });
});

test('detect reads a log of moves, and names a column that it does not use', () => {
  const log = moveLogOf(movesOf(gameUnder('moves', [[30, 'stingy']]))).replace('swap', 'swap,at');
  const run = cli('detect --json -', `${log.trim()},0:45`);
  expect(run.stderr).toContain('standard input: The column “at” was not used.');
  expect(run.json()).toMatchObject([
    { rigged: true, moves: 30, tooFew: false, reason: expect.stringContaining('could use') },
  ]);
});
