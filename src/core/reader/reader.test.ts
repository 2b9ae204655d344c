import { describe, expect, test } from 'vitest';
import { drawn, STYLES } from '../../testing/drawnBoards';
import { playRandomly } from '../../testing/games';
import { logBoardText, OTHER, parseLogBoard } from '../detector/logBoard';
import { GAP, HOLE, legalSwaps, randomStream, range, startingBoard, swap } from '../engine';
import { parseSetup, swapName } from '../formats';
import { CELL_PIXELS, MoveReader, withoutMoves } from './moveReader';
import { stillSize } from './picture';
import { cropped, setupFieldsOf } from './playable';
import { numberedLike } from './readBoard';
import { readPicture } from './readPicture';

const boardOf = (cols, rows, colors) =>
  startingBoard({ cols, rows, colors }, randomStream('read', 'start'));

const withCells = (board, cells, gem) => ({
  ...board,
  gems: board.gems.map((each, cell) => (cells.includes(cell) ? gem : each)),
});

/** A board whatever its colors' numbers. */
function patternOf(board) {
  const met = [];
  return logBoardText(board).replace(/\d/g, (digit) =>
    met.includes(digit) ? met.indexOf(digit) : met.push(digit) - 1,
  );
}

const sceneOf = (board, style, edges = [0.1, 0.28, 0.92, 0.8]) => {
  const [left, top, right, bottom] = edges;
  const area = { cols: board.cols, rows: board.rows, left, top, right, bottom };
  return { width: 240, height: 380, area, style: STYLES[style], noise: 8 };
};

describe('a picture', () => {
  const SHAPED = withCells(
    withCells(boardOf(8, 8, 5), [0, 1, 8, 7, 56, 63, 27], GAP),
    [20, 40, 41, 42],
    OTHER,
  );

  test.each([
    ['jewels', boardOf(8, 8, 7), undefined],
    ['paleDots', boardOf(7, 7, 6), undefined],
    ['flatTiles', boardOf(9, 9, 6), undefined],
    ['jewels', boardOf(12, 12, 9), [0.02, 0.2, 0.98, 0.82]],
    ['jewels', boardOf(5, 9, 4), [0.2, 0.1, 0.8, 0.9]],
    ['jewels', SHAPED, undefined],
  ])('of %s is read with no help (%#)', (style, board, edges) => {
    const scene = sceneOf(board, style, edges);
    const reading = readPicture(drawn(board, scene));
    expect(patternOf(reading.board)).toBe(patternOf(board));
    for (const edge of ['left', 'top', 'right', 'bottom'])
      expect(Math.abs(reading.area[edge] - scene.area[edge])).toBeLessThan(0.012);
  });

  const board = boardOf(8, 8, 7);
  const scene = sceneOf(board, 'jewels');
  const pixels = drawn(board, scene);

  test('has its colors numbered as ours are', () => {
    expect(readPicture(pixels, { area: scene.area }).board.gems).toEqual(board.gems);
  });

  test('takes a rough grid, which snaps, and a number of colors', () => {
    const area = { ...scene.area, left: 0.07, top: 0.3, right: 0.94, bottom: 0.78 };
    expect(readPicture(pixels, { area, snap: true }).board.gems).toEqual(board.gems);
    expect(readPicture(pixels, { area: scene.area, colors: 6 }).board.colors).toBe(6);
  });

  test('marks gems that stand in a run as doubtful', () => {
    const { doubtful } = readPicture(drawn(withCells(board, [0, 1, 2], 6), scene), scene);
    expect(doubtful).toEqual(expect.arrayContaining([0, 1, 2]));
    expect(doubtful.length).toBeLessThan(6);
  });

  test.each([
    ['wallpaper', { ...scene, area: { ...scene.area, left: 2, right: 3 } }],
    ['noise', { ...scene, area: { ...scene.area, left: 2, right: 3 }, noise: 120 }],
    ['one pixel', { ...scene, width: 1, height: 1 }],
  ])('of %s has no board', (_name, empty) => {
    expect(readPicture(drawn(board, empty))).toBeNull();
  });

  test('of the same game gets the same numbers, also when it lacks a color', () => {
    const fewer = boardOf(8, 8, 6);
    const later = { ...fewer, gems: fewer.gems.map((gem) => gem + 1) };
    const [first, second] = [pixels, drawn(later, scene)].map((each) => readPicture(each, scene));
    expect(second.board.gems).toEqual(fewer.gems);
    expect(numberedLike(first, second).board.gems).toEqual(later.gems);
  });

  test('past the limit is refused', () => {
    expect(() => stillSize(8000, 8000)).toThrow('over the limit of 50 million pixels');
  });
});

describe('a board that was read', () => {
  test.each([
    ['01201/12012/20120/01201/12012', { colors: '4', board: '01201/12012/20120/01201/12012' }],
    [
      '_1234/56789/12?45/67891/22324',
      { ruleset: 'arcade', colors: '7', board: '_0123/456ss/01s34/56ss0/11213' },
    ],
  ])('%s opens as %j', (text, fields) => {
    expect(setupFieldsOf(parseLogBoard(text))).toEqual(fields);
    expect(parseSetup(fields, '1').rules.colors).toBe(Number(fields.colors));
  });

  test('is cropped to what the engine takes', () => {
    const big = boardOf(12, 11, 6);
    const rows = logBoardText(big).split('/');
    expect(logBoardText(cropped(big, 2, 1)).split('/')).toEqual(
      rows.slice(1).map((row) => row.slice(2)),
    );
  });
});

describe('a recording', () => {
  const { game, moves } = playRandomly(
    parseSetup({ cols: '6', rows: '6', colors: '5' }, 'film'),
    8,
  );
  const area = { cols: 6, rows: 6, left: 0, top: 0, right: 1, bottom: 1 };
  const side = 6 * CELL_PIXELS;
  const frameOf = (board) =>
    drawn(board, { width: side, height: side, area, style: STYLES.jewels });
  const lineOf = ({ board, swap }) => `${logBoardText(board)} ${swap ? swapName(board, swap) : ''}`;
  const TRUTH = [
    ...moves.map(({ before, action }) => ({ board: before.board, swap: action.pair })),
    { board: game.position.board },
  ].map(lineOf);

  /** Each shot is a board and the seconds for which it shows. A phone records only the changes. */
  function read(shotsOf) {
    const reader = new MoveReader(game.start, frameOf(game.start));
    let time = 0;
    for (const [board, seconds] of moves.flatMap(shotsOf)) {
      reader.add(frameOf(board), time);
      time += seconds;
    }
    reader.end();
    return reader.moves;
  }
  const atRest = ({ before }) => [before.board, 0.5];
  const cascade = ({ steps }) => steps.map(({ board }) => [board, 0.15]);

  test('gives each board at rest and its swap, with or without a cascade', () => {
    expect(moves.some(({ steps }) => steps.length > 6)).toBe(true);
    expect(read((move) => [atRest(move), ...cascade(move)]).map(lineOf)).toEqual(TRUTH);
  });

  test('takes no refused swap, hint or pointer for a move', () => {
    const lines = read((move) => {
      const { board } = move.before;
      const legal = legalSwaps(board);
      const refused = range(5)
        .map((cell) => [cell, cell + 1])
        .find((pair) => !legal.some((each) => String(each) === String(pair)));
      const distractions = [
        swap(board, refused),
        withCells(board, legal[0], HOLE),
        withCells(board, [9], HOLE),
      ];
      return [
        atRest(move),
        ...distractions.flatMap((each) => [[each, 0.3], atRest(move)]),
        ...cascade(move),
      ];
    });
    expect(lines.map(lineOf)).toEqual(TRUTH);
  });

  test('leaves out a swap that it did not see, and does not work it out from the result', () => {
    const lines = read((move, i) => [atRest(move), ...(i === 3 ? [] : cascade(move))]);
    expect(lines.map(lineOf)).toEqual(TRUTH.with(3, TRUTH[3].replace(/ .*/, ' ')));
  });

  test('blanks the swap before one that is left out, too', () => {
    const kept = withoutMoves(
      range(5).map(() => ({ swap: [0, 1] })),
      [2],
    );
    expect(kept.map((move) => Boolean(move.swap))).toEqual([true, false, false, true, true]);
  });
});
