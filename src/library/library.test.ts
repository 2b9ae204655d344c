import { expect, test } from 'vitest';
import { dealingOf } from '../core/dealers';
import { range, stepsOf } from '../core/engine';
import { parseSetup } from '../core/formats';
import * as app from '../core/game';
import * as library from '../index';
import { TOP } from '../testing/boards';
import { cli } from '../testing/cli';

const { arcade, boardText, chooseSwap, dealers, detect, legalSwaps, newGame } = library;
const { parseBoard, parseSwap, play, simulate, swapName } = library;

const after = (moves, game, dealing) =>
  range(moves).reduce((before) => play(before, chooseSwap(before), dealing).game, game);

test('what has been promised is exported, and no more', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'arcade boardText chooseSwap dealers detect legalSwaps newGame parseBoard parseLevel parseLevels parseSwap play progress simulate swapName tune',
  );
});

test('boards and swaps are text', () => {
  const board = parseBoard(TOP);
  expect(boardText(board)).toBe(TOP);
  expect(legalSwaps(board).map((swap) => swapName(board, swap))).toEqual(['c1-c2']);
  const layout = '_x3k0vj./...../...../...../.....';
  expect(boardText(parseBoard(layout, { ruleset: arcade }))).toBe(layout);
});

test.each(
  Object.keys(dealers).flatMap((name) => [
    [name, 'classic'],
    [name, arcade],
  ]),
)('a seed gives the app’s game under %s and the %s rules', (name, ruleset) => {
  const start = app.newGame(parseSetup({ ruleset, cols: '6' }, '7'));
  const { game } = app.playOut(start, app.limitedPlay(4), dealingOf(name, 0.5), 'sure');
  expect(
    after(4, newGame({ seed: 7, ruleset, cols: 6 }), { dealer: dealers[name], bias: 0.5 }),
  ).toMatchObject({
    board: game.position.board,
    score: game.tally.score,
    movesMade: 4,
    stuck: false,
  });
});

test('the diffs lead from one board to the next', () => {
  let game = newGame({ seed: 'diffs', cols: 5, rows: 5, colors: 7 });
  const kinds = new Set();
  for (let n = 0; n < 40; n++) {
    const move = play(game, chooseSwap(game));
    let { gems } = game.board;
    for (const diff of move.diffs) {
      const next = gems.slice();
      if (diff.kind === 'swap')
        diff.pair.forEach((cell, i) => (next[cell] = gems[diff.pair[1 - i]]));
      diff.sources?.forEach((source, cell) => (next[cell] = gems[source]));
      diff.fallen?.forEach(({ from, to }) => (next[to] = gems[from]));
      diff.spawned?.forEach(({ cell, gem }) => (next[cell] = gem));
      expect(diff.board.gems).toEqual((gems = next));
      kinds.add(diff.kind);
    }
    expect(move.game.board.gems).toEqual(gems);
    expect(move.game.score - game.score).toBe(
      move.diffs.reduce((sum, { points = 0 }) => sum + points, 0),
    );
    ({ game } = move);
  }
  expect([...kinds].sort()).toEqual(['link', 'reshuffle', 'swap']);
});

test.each([['a8-b8'], ['c2-d1'], [[63, 71]], [[0.5, 1.5]]])(
  'the swap %j is refused, and costs nothing',
  (swap) => {
    const game = newGame({ seed: 1, board: parseBoard(TOP) });
    const move = play(game, Array.isArray(swap) ? swap : parseSwap(game.board, swap));
    expect(move.game).toBe(game);
    expect(move.diffs.map(({ kind }) => kind)).toEqual(['refuse']);
  },
);

test('a simulation gives the numbers of the command', () => {
  const [report] = cli(
    'simulate --games 5 --moves 9 --bot sure --dealer dice --bias -0.5 --json',
  ).json();
  expect(report).toMatchObject(
    simulate({ games: 5, moves: 9, bot: 'sure', dealer: dealers.dice, bias: -0.5 }),
  );
});

test('a bias alone means weighted, as in a link or a command', () => {
  const [alone, named] = [undefined, dealers.weighted].map((dealer) => [
    after(4, newGame({ seed: 1 }), { dealer, bias: 1 }),
    simulate({ games: 2, moves: 4, dealer, bias: 1 }),
  ]);
  expect(alone).toEqual(named);
});

test('the detector catches a dealer in a game, and in bare refills', () => {
  const start = newGame({ seed: 'caught' });
  expect(detect(after(15, start, { dealer: dealers.stingy })).rigged).toBe(true);
  expect(detect(after(15, start)).rigged).toBe(false);

  const { position } = app.newGame(parseSetup({}, '1'));
  const action = { kind: 'swap', pair: legalSwaps(position.board)[0] };
  const { steps } = app.resolveMove(position, action, dealingOf('fair'));
  const before = stepsOf(steps, 'drop')[0].board;
  const allRed = { before, after: { ...before, gems: before.gems.map((gem) => Math.max(0, gem)) } };
  expect(detect(Array(20).fill(allRed), { colors: 6 }).rigged).toBe(true);
  expect(() => detect([{ before: position.board, after: allRed.after }])).toThrow('Refill 1');
});

test('the detector weighs boards at rest and their swaps, and gives its reason', () => {
  let game = newGame({ seed: 'moves' });
  const moves = Array.from({ length: 30 }, () => {
    const [{ board }, swap] = [game, chooseSwap(game)];
    ({ game } = library.play(game, swap, { dealer: dealers.stingy }));
    return { board: boardText(board), swap: library.swapName(board, swap) };
  });
  expect(detect(game).reason).toMatch(/^The dealer worked against the player/);
  expect(detect(moves)).toMatchObject({
    rigged: true,
    reason: expect.stringContaining('29 moves'),
  });
  expect(() => detect([moves[0], { ...moves[1], swap: 'a1-c1' }])).toThrow('Move 2: “a1-c1”');
});

test.each([
  [() => newGame({}), 'seed must be a text or a number, not undefined.'],
  [() => newGame({ seed: 1, cols: 11 }), 'cols must be a whole number from 5 to 10, not 11.'],
  [
    () => newGame({ seed: 1, ruleset: 'candy' }),
    'ruleset must be classic, or the imported arcade, not candy.',
  ],
  [() => after(1, newGame({ seed: 1 }), { bias: 2 }), 'bias must be a number from -1 to 1'],
  [() => after(1, newGame({ seed: 1 }), { dealer: () => [1] }), 'a list of 6 weights'],
  [() => newGame({ seed: 1, ruleset: arcade, board: parseBoard(TOP) }), 'the board’s classic'],
  [() => detect([{ before: parseBoard(TOP), after: parseBoard(TOP) }], { colors: 4 }), 'above 3'],
  [() => simulate({ bot: 'best' }), 'bot must be one of'],
  [() => parseBoard('012'), 'A board has'],
])('bad input %# names its cause', (call, message) => expect(call).toThrow(message));
