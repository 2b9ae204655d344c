import { expect, test } from 'vitest';
import { tune } from '../index';
import { cli } from '../testing/cli';

const spec = (name, goal, rest = {}) => ({
  format: 'loaded-gems-level',
  version: 1,
  name,
  rules: { cols: 5, rows: 5 },
  moves: 20,
  goal,
  ...rest,
});

test('tune answers for each level of a set, and for a built-in one', () => {
  const set = JSON.stringify([spec('Easy', '9red'), spec('Endless', '1000000')]);
  const [easy, endless, builtIn] = cli('tune - 1 --win 50% --games 6 --json', set).json();
  expect(easy).toMatchObject({ file: '-', name: 'Easy', bot: 'casual', win: 0.5, games: 6 });
  expect(easy.curve[easy.moves - 1]).toEqual({ moves: easy.moves, games: 6, ...easy.winRate });
  expect(easy.curve.findIndex(({ mean }) => mean >= 0.5)).toBe(easy.moves - 1);
  expect(endless).toMatchObject({ moves: null, winRate: { mean: 0 } });
  expect(endless.findings).toContain('It never gets 1000000 points.');
  expect([easy.level, builtIn.level]).toEqual([null, 1]);
});

test('a level that cannot start is refused with the cause, and the others are still tuned', () => {
  const stranded = spec('Island', 'jelly', {
    rules: { ruleset: 'arcade' },
    board: '.j_.../_..../...../...../.....',
  });
  const { status, stdout, stderr } = cli(
    'tune - arcade-99 1 --games 4 --jobs 1',
    JSON.stringify(stranded),
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/standard input: board .* Row 1, cell 1: no line of three/);
  expect(stderr).toMatch(/level must be .* arcade-1 to arcade-\d+, not “arcade-99”/);
  expect(stdout).toMatch(/^Level 1: .*: \d+ moves? to win 60%\n {2}In \d+ moves?, casual wins/);
});

test('tune takes a dealer in place of a director', () => {
  const run = 'tune 1 --games 4 --bot random --json --jobs 1';
  const [{ moves, winRate, ...settings }] = cli(`${run} --dealer dice --bias -1`).json();
  expect([settings.dealer, settings.bias, settings.director]).toEqual(['dice', -1, undefined]);
  expect(tune(1, { games: 4, bot: 'random', dealer: 'dice', bias: -1 })).toMatchObject({
    moves,
    winRate,
  });
  expect(cli(`${run} --dealer cruel --director kind`).stderr).toContain('sets the dealer');
});
