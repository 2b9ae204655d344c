import { expect, test } from 'vitest';
import { colOf, rowOf } from '../../core/engine';
import { arcadeBoard } from '../../testing/arcade';
import { gameOn, moveOn } from '../../testing/games';
import { showpiece } from '../../testing/showpieces';
import { ARCADE_PICTURES } from './arcade/pictures';
import { faceOf, PICTURES } from './pictures';

// The docs' pictures are drawn from the game's own art and rules. `vitest -u` redraws them.

const ART = new Map([...PICTURES, ...ARCADE_PICTURES].map(({ name, svg }) => [name, svg]));
const CELL = 32;

const symbol = (name) =>
  ART.get(name)
    .replaceAll(/(id="|url\(#)/g, `$1${name}-`)
    .replace(/<svg xmlns="[^"]+"/, `<symbol id="${name}"`)
    .replace('</svg>', '</symbol>');

/** Boards side by side with an arrow between them. Each has some cells lit, and may dim the rest. */
function picture(...panels) {
  const used = new Set();
  let left = 0;
  const parts = panels.flatMap(
    ({ board, cells = board.gems.map((_, cell) => cell), lit = [], dims }) => {
      const { gems, marks, jelly } = board;
      const wide = Math.min(board.cols, cells.length);
      const [from, tall] = [left, cells.length / wide];
      left += wide + 1;
      return [
        from > 0
          ? `<path d="M${from - 0.7} ${tall / 2}h.4m-.15-.15l.15.15-.15.15" fill="none" stroke="#f3c969" stroke-width=".07"/>`
          : '',
        ...cells.flatMap((cell, i) => {
          const box = `x="${from + (i % wide)}" y="${Math.floor(i / wide)}" width="1" height="1"`;
          const looks = [
            `jelly-${jelly[cell]}`,
            faceOf(gems[cell], marks[cell]),
            marks[cell],
          ].filter((look) => ART.has(look));
          looks.forEach((look) => used.add(look));
          const isLit = lit.includes(cell);
          return [
            isLit
              ? `<rect ${box} rx=".18" fill="#6f4fb5" stroke="#372662" stroke-width=".06"/>`
              : '',
            ...looks.map(
              (look) => `<use href="#${look}" ${box}${dims && !isLit ? ' opacity=".22"' : ''}/>`,
            ),
          ];
        }),
      ];
    },
  );
  const { board, cells = board.gems } = panels[0];
  const [width, height] = [left - 0.7, Math.ceil(cells.length / board.cols) + 0.3];
  const size = `width="${Math.round(width * CELL)}" height="${Math.round(height * CELL)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.15 -.15 ${width} ${height}" ${size}><rect x="-.15" y="-.15" width="${width}" height="${height}" rx=".3" fill="#372662"/>${[...used].map(symbol).join('')}${parts.join('')}</svg>\n`;
}

/** The first cells of a row. */
const row = (text, count) => ({
  board: arcadeBoard(
    Array(5)
      .fill(text + '.'.repeat(7 - count))
      .join('/'),
    7,
  ),
  cells: [...Array(count).keys()],
});

const stepOf = (name, kind) => showpiece(name).move.steps.find((step) => step.kind === kind);

/** The match, and then what it earns, in the middle of the board. */
function forging(name) {
  const { board, matches } = stepOf(name, 'match');
  const cells = [...board.gems.keys()].filter(
    (cell) =>
      rowOf(board, cell) >= 3 &&
      rowOf(board, cell) <= 5 &&
      colOf(board, cell) >= 1 &&
      colOf(board, cell) <= 5,
  );
  const forge = stepOf(name, 'forge');
  return picture(
    { board: { ...board, cols: 5 }, cells, lit: matches[0].cells, dims: true },
    { board: { ...forge.board, cols: 5 }, cells, lit: [forge.forged[0].cell], dims: true },
  );
}

function combining(name) {
  const { board, cells } = stepOf(name, 'combine');
  return picture({ board, lit: cells, dims: true });
}

const DRAWINGS = {
  gems: () => picture(row('0123456', 7)),
  gem: () => picture(row('0', 1)),
  prism: () => picture(row('p', 1)),
  crate: () => picture(row('x', 1)),
  stone: () => picture(row('s', 1)),
  specials: () => picture(row('0h4v3b', 3)),
  lock: () => picture(row('1k', 1)),
  jelly: () => picture(row('3j3jj', 2)),
  move: () => picture(...['swap', 'clear', 'drop', 'fill'].map(classicStep)),
  'earn-stripe': () => forging('a stripe is forged'),
  'earn-blast': () => forging('a blast is forged'),
  'earn-prism': () => forging('a prism is forged'),
  ...Object.fromEntries(
    ['stripe-stripe', 'stripe-blast', 'blast-blast', 'prism-gem', 'prism-stripe'].map((name) => [
      name,
      () => combining(name),
    ]),
  ),
};

function classicStep(kind) {
  const { steps } = moveOn(gameOn('12345/34512/51034/20402/34125'), 'c3-c4');
  const step = steps.find((each) => each.kind === kind);
  const lit = {
    swap: steps[1].runs[0],
    drop: step.falls?.map(({ to }) => to),
    fill: step.spawns?.map(({ cell }) => cell),
  }[kind];
  return { board: { ...step.board, marks: [], jelly: [] }, lit };
}

test.each(Object.keys(DRAWINGS))('the docs show today’s %s', (name) =>
  expect(DRAWINGS[name]()).toMatchFileSnapshot(`../../../docs/pictures/${name}.svg`),
);
