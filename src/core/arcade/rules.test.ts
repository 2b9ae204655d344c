import { describe, expect, test } from 'vitest';
import {
  arcadeBoard,
  CRAMPED,
  scriptedArcade,
  strewnBoard,
} from '../../testing/arcade';
import expected from '../../testing/expected/arcade.json';
import {
  boardAfter,
  HOLE,
  randomStream,
  range,
  scan,
  stepsOf,
} from '../engine';
import {
  cellName,
  makeBoardText,
  parseCell,
  parseSwap,
  swapName,
} from '../formats';
import { arcadeNotation } from '../rulesets/arcadeNotation';
import {
  buildReshuffle,
  isDead,
  legalSwaps,
  playBomb,
  playSwap,
  quietGems,
  reshuffle,
  settle,
} from '.';

function play(example, swap = example.swap) {
  const board = arcadeBoard(example.board, example.colors);
  return playSwap(
    board,
    parseSwap(board, swap),
    scriptedArcade(example.links.map(({ dealt }) => dealt)),
  );
}

const stepsIn = (name) =>
  play(expected.find((example) => example.name === name));
const names = (board, cells) =>
  cells.map((cell) => cellName(board, cell)).join(' ');

test.each(expected)('$name', (example) => {
  const board = arcadeBoard(example.board, example.colors);
  expect(makeBoardText(board)).toBe(example.board);
  expect(
    legalSwaps(board)
      .map((pair) => swapName(board, pair))
      .sort(),
  ).toEqual(example.moves.toSorted());

  const steps = play(example);
  const links = [];
  for (const [i, step] of steps.entries()) {
    if (step.kind !== 'drop') continue;
    const struck = steps[i - 1];
    const made = (struck.forged ?? []).map(
      ({ cell }) =>
        `${cellName(board, cell)}=${arcadeNotation.write(struck.board, cell)}`,
    );
    links.push({
      cleared: stepsOf(steps, 'clear')[links.length].cells.length,
      made: made.sort(),
      struck: makeBoardText(struck.board),
      dealt: steps[i + 1].spawns.map(({ gem }) => gem).join(''),
    });
  }
  expect(links).toEqual(
    example.links.map((link) => ({ ...link, made: link.made.toSorted() })),
  );
  expect(
    stepsOf(steps, 'clear').reduce((sum, { points }) => sum + points, 0),
  ).toBe(example.points);
  expect(makeBoardText(stepsOf(steps, 'scan').at(-1).board)).toBe(
    example.after,
  );
  expect(
    play(example, example.swap.split('-').reverse().join('-')).at(-1),
  ).toEqual(steps.at(-1));
});

describe('the steps', () => {
  test('say which gems converge on a new special', () => {
    const [{ board, forged }] = stepsOf(stepsIn('an L'), 'forge');
    expect(forged).toMatchObject([
      { cell: parseCell(board, 'd4'), gem: 0, mark: 'blast' },
    ]);
    expect(names(board, forged[0].from)).toBe('b4 c4 d4 d5 d6');
  });

  test('follow a chain wave by wave', () => {
    const steps = stepsIn('a chain');
    const { board, hits } = stepsOf(steps, 'clear')[0];
    const fired = stepsOf(steps, 'fire');
    expect(
      fired.map(({ source, special, wave }) => [
        cellName(board, source),
        special,
        wave,
      ]),
    ).toEqual([
      ['b4', 'across', 1],
      ['g4', 'down', 2],
      ['g1', 'blast', 3],
    ]);
    expect(names(board, fired[2].cells)).toBe('f1 g1 f2 g2');
    expect(
      range(4).map((n) => hits.filter(({ wave }) => wave === n).length),
    ).toEqual([3, 4, 6, 2]);
  });

  test.each([
    ['stripe and stripe', 'stripe-stripe', 0],
    ['stripe and blast', 'stripe-blast', 0],
    ['blast and blast', 'blast-blast', 0],
    ['prism and plain', 'prism-gem', 0],
    ['prism and stripe', 'prism-stripe', 8],
    ['prism and prism', 'prism-prism', 0],
  ])(
    'name the combination of %s, which does not fire twice',
    (example, name, firings) => {
      const steps = stepsIn(example);
      expect(stepsOf(steps, 'combine')).toMatchObject([{ name }]);
      expect(stepsOf(steps, 'fire')).toHaveLength(firings);
    },
  );

  test('say what each hit did', () => {
    const { board, hits } = stepsOf(stepsIn('prism and prism'), 'clear')[0];
    const on = (name) =>
      hits.find(({ cell }) => cell === parseCell(board, name));
    expect(['a1', 'a7', 'b7', 'f7', 'g7'].map(on)).toMatchObject([
      undefined,
      { effect: 'unlocked', tookJelly: false },
      { effect: 'cleared', tookJelly: true },
      { effect: 'broken' },
      { effect: 'cracked' },
    ]);
  });
});

test('a swap that makes nothing goes back, and one with a fixed cell never starts', () => {
  const board = arcadeBoard('0k1x34/12340/23401/34012/40123');
  const kinds = (swap) =>
    playSwap(board, parseSwap(board, swap), scriptedArcade([])).map(
      ({ kind }) => kind,
    );
  expect(kinds('a2-b2')).toEqual(['swap', 'scan', 'refuse']);
  expect([kinds('a1-b1'), kinds('b1-c1')]).toEqual([
    ['refuse'],
    ['refuse'],
  ]);
});

test('what a bomb hits fires, and a crate beside the bomb’s reach stays', () => {
  const board = arcadeBoard('01h234/12x40/23401/34012/401p3');
  const steps = playBomb(board, 0, scriptedArcade(['5454321']));
  expect(
    stepsOf(steps, 'fire').map(({ special, wave }) => [special, wave]),
  ).toEqual([
    ['bomb', 0],
    ['across', 1],
  ]);
  const [{ board: struck, points }] = stepsOf(steps, 'clear');
  expect([makeBoardText(struck), points]).toEqual([
    '...../..x40/23401/34012/401p3',
    7,
  ]);
});

test('a link that only opens locks has its drop and its fill, and the next one clears', () => {
  const steps = settle(
    arcadeBoard('0k0k0k34/12340/23401/34012/401p3'),
    scriptedArcade(['', '545']),
  );
  expect(
    stepsOf(steps, 'clear').map(({ link, cells }) => [link, cells.length]),
  ).toEqual([
    [1, 0],
    [2, 3],
  ]);
  expect(stepsOf(steps, 'fill').map(({ spawns }) => spawns.length)).toEqual(
    [0, 3],
  );
});

test('where every color makes a run, the failsafe deals one that makes the least', () => {
  const board = arcadeBoard('__0k___/__0k___/11.222/__3___/__3___', 4);
  const dealt = range(30).flatMap((n) =>
    quietGems(board, randomStream('quiet', 'dealer', n)),
  );
  expect(new Set(dealt)).toEqual(new Set([2]));
});

describe('a reshuffle', () => {
  test('moves only loose plain gems, and leaves a swap and no run', () => {
    let mixed = 0;
    for (const seed of range(150)) {
      const board = strewnBoard(seed);
      const fixed = {
        ...board,
        gems: board.gems.map((gem, at) =>
          board.marks[at] === 'plain' ? HOLE : gem,
        ),
      };
      if (scan(fixed).runs.length > 0) continue;
      for (const result of [
        reshuffle(board, randomStream('mix', 'dealer')),
        buildReshuffle(board),
      ]) {
        const { board: after, sources, recolored } = result;
        expect([
          scan(after).runs,
          isDead(after),
          after.marks,
          after.jelly,
        ]).toEqual([[], false, board.marks, board.jelly]);
        expect(new Set(sources).size).toBe(sources.length);
        const cells = range(sources.length);
        const stays = (cell) =>
          board.gems[cell] < 0 || board.marks[cell] !== 'plain';
        expect(
          cells.filter((cell) => stays(cell) && sources[cell] !== cell),
        ).toEqual([]);
        expect(
          cells.filter(
            (cell) => after.gems[cell] !== board.gems[sources[cell]],
          ),
        ).toEqual(recolored);
      }
      mixed += 1;
    }
    expect(mixed).toBeGreaterThan(120);
  });

  test('recolors as few gems as it must', () => {
    const { recolored } = reshuffle(
      arcadeBoard('0123_/_____/_____/_____/_____'),
      randomStream('', 'dealer'),
    );
    expect(recolored).toHaveLength(2);
  });

  test('that cannot exist ends the game', () => {
    const board = arcadeBoard(CRAMPED);
    const steps = playSwap(
      board,
      parseSwap(board, 'a5-b5'),
      scriptedArcade(['45']),
    );
    expect(steps.at(-1).kind).toBe('stuck');
    expect(makeBoardText(boardAfter(steps))).toBe(
      '0k0k120k0k/______/______/______/45____',
    );
  });
});
