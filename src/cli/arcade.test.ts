import { expect, test } from 'vitest';
import { cli } from '../testing/cli';
import reference from '../testing/expected/arcade-statistics.json';
import examples from '../testing/expected/arcade.json';

test.each(reference)('arcade on $cols × $rows agrees with the reference', (expected) => {
  const { cols, rows, colors } = expected;
  const [measured] = cli(
    `simulate --json --ruleset arcade --games 200 --cols ${cols} --rows ${rows} --colors ${colors}`,
  ).json();
  for (const metric of ['score', 'linksPerMove', 'gemsPerMove', 'legalMoves']) {
    const { mean, high } = measured[metric];
    const error = Math.hypot((high - mean) / 1.96, expected[metric].error);
    expect(Math.abs(mean - expected[metric].mean) / error, metric).toBeLessThan(3.5);
  }
});

test('inspect takes an arcade board as it stands', () => {
  const { board, moves } = examples.find(({ name }) => name === 'strewn 3');
  const [found] = cli('inspect - --ruleset arcade --json', board).json();
  expect([found.board.join('/'), found.moves.sort(), found.matched]).toEqual([
    board,
    moves.toSorted(),
    [],
  ]);
});

test('simulate starts from a layout, and names a ruleset only where one is asked for', () => {
  const board = '_..._/...../..x../...../_..._';
  expect(cli(`simulate --json --games 2 --ruleset arcade --board ${board}`).json()).toMatchObject([
    { ruleset: 'arcade', board, cols: 5 },
  ]);
  const named = (flags) =>
    cli(`simulate --json --games 2${flags}`)
      .json()
      .map(({ ruleset }) => ruleset);
  expect([named(''), named(' --ruleset all')]).toEqual([[undefined], ['classic', 'arcade']]);
});
