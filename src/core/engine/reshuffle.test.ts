import fc from 'fast-check';
import { expect, test } from 'vitest';
import deadBoards from '../../testing/expected/dead-boards.json';
import { everyShape, shapes } from '../../testing/games';
import { parseBoard } from '../formats';
import { isDead, randomStream, range, reshuffle, scan } from '.';

/** Reshuffles, checks all that must always hold, and says how many gems were recolored. */
function recoloredBy(dead, seed = 'test') {
  const { board, sources, recolored } = reshuffle(
    dead,
    randomStream(seed, 'dealer'),
  );
  const cells = range(dead.gems.length);
  expect(scan(board).runs).toEqual([]);
  expect(isDead(board)).toBe(false);
  expect(sources.toSorted((a, b) => a - b)).toEqual(cells);
  expect(
    cells.filter((cell) => board.gems[cell] !== dead.gems[sources[cell]]),
  ).toEqual(recolored);
  return recolored.length;
}

/** The straight triples that fit side by side each need one gem of another color. */
const mostOfOneColor = ({ cols, rows }) =>
  cols * rows - Math.floor((cols * rows) / 3);

const redsAndBlues = (shape, reds) => ({
  ...shape,
  gems: range(shape.cols * shape.rows).map((cell) => (cell < reds ? 0 : 3)),
});

test.each(deadBoards)(
  'the dead board $board is revived with its own gems',
  ({ board, colors }) => {
    const dead = parseBoard(board, colors);
    expect(isDead(dead)).toBe(true);
    expect(recoloredBy(dead)).toBe(0);
  },
);

test.each([
  [{ cols: 5, rows: 5, colors: 6 }, 17, 0],
  [{ cols: 5, rows: 5, colors: 6 }, 18, 1],
  [{ cols: 8, rows: 8, colors: 6 }, 64, 21],
])('on %j, %i reds need %i recolored', (shape, reds, recolored) => {
  expect(recoloredBy(redsAndBlues(shape, reds))).toBe(recolored);
});

test('10 × 10 with 4 colors, where luck is no help', () => {
  const board = {
    cols: 10,
    rows: 10,
    colors: 4,
    gems: range(100).map((cell) => cell % 4),
  };
  for (const seed of range(20))
    expect(recoloredBy(board, String(seed))).toBe(0);
});

test('two colors are enough on every size, from an even split to the tightest one', () => {
  for (const shape of everyShape.filter(({ colors }) => colors === 4)) {
    const half = Math.ceil((shape.cols * shape.rows) / 2);
    for (let reds = half; reds <= mostOfOneColor(shape); reds++) {
      expect(recoloredBy(redsAndBlues(shape, reds))).toBe(0);
    }
  }
});

test('only the gems that no layout has room for are recolored', () => {
  const share = fc.integer({ min: 0, max: 100 });
  fc.assert(
    fc.property(shapes, share, fc.string(), (shape, percentRed, seed) => {
      const random = randomStream(seed, 'start');
      const gems = range(shape.cols * shape.rows).map(() =>
        random() * 100 < percentRed
          ? 0
          : Math.floor(random() * shape.colors),
      );
      const excess =
        gems.filter((gem) => gem === 0).length - mostOfOneColor(shape);
      expect(recoloredBy({ ...shape, gems }, seed)).toBe(
        Math.max(0, excess),
      );
    }),
    { numRuns: 300 },
  );
});
