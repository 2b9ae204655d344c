import { countsAsBlast, PAIRINGS } from '../../arcade';
import { LIMITS, MARKS, range, type Area, type Cell, type Gem, type Swap } from '../../engine';
import { cellOf, countOf, FIELDS, highestOf, nonzero, PAD } from '../packed';
import { inRuns } from '../runs';
import { fixed, kindOf, ofColor, PLAIN, SPECIAL_MARKS, specials, type Layers } from './layers';
import { shiftOf, xOf } from './rewards';

const WIDTH = LIMITS.cols.max + 2 * PAD;

/** Per column, the cells that the last link hit. It may reach past the board's edges. */
export const hit = new Int32Array(WIDTH);

/** Per column, the specials that have fired, or that a combination has used up. */
const spent = new Int32Array(WIDTH);

const NO_COLOR = -1;

/** An area as masks of a column, by the row of its center and then by how many columns away. */
const masksOf = (isHit: Area): number[][] =>
  range(LIMITS.rows.max).map((center) =>
    range(LIMITS.cols.max).map((across) =>
      range(LIMITS.rows.max).reduce(
        (mask, row) => (isHit(across, Math.abs(row - center)) ? mask | (1 << (3 * row)) : mask),
        0,
      ),
    ),
  );

const SPECIAL_AREAS = SPECIAL_MARKS.map((mark) => masksOf(MARKS[mark].area));
const PAIRING_AREAS = PAIRINGS.map(({ area }) => masksOf(area));

const isBlast = (kind: number): boolean => countsAsBlast(SPECIAL_MARKS[kind - 1]);

/** Works out `hit`, from the runs of the last scan and from a combination, if there is one. */
export function findHits(board: Layers, combined: Swap | null): void {
  const { cols, columns, kinds } = board;
  let fires = 0;
  for (let x = PAD; x < cols + PAD; x++) {
    const runs = inRuns[x];
    const toRight = x + 1 < cols + PAD ? inRuns[x + 1] : 0;
    const beside = (runs << 3) | (runs >>> 3) | inRuns[x - 1] | toRight;
    hit[x] = runs;
    spent[x] = 0;
    if (kinds[x] === 0) continue;
    hit[x] |= beside & fixed(columns[x], kinds[x]) & ~nonzero(columns[x]);
    fires |= runs & specials(columns[x], kinds[x]);
  }
  if (combined) fire(board, combine(board, combined));
  else if (fires) fire(board, NO_COLOR);
}

/** Adds what a combination hits, and gives the color that was swapped with a prism. */
function combine(board: Layers, pair: Swap): Gem {
  const [a, b] = pair.map((cell) => {
    const [x, shift] = [xOf(board, cell), shiftOf(board, cell)];
    const gem = ((board.columns[x] >>> shift) & 7) - 1;
    return { x, shift, bit: 1 << shift, gem, kind: (board.kinds[x] >>> shift) & 7 };
  });
  if (a.gem === NO_COLOR && b.gem === NO_COLOR) {
    hit.fill(FIELDS);
    spent.fill(FIELDS);
    return NO_COLOR;
  }
  if (a.gem === NO_COLOR || b.gem === NO_COLOR) {
    const [prism, partner] = a.gem === NO_COLOR ? [a, b] : [b, a];
    hit[prism.x] |= prism.bit;
    spent[prism.x] |= prism.bit;
    if (partner.kind !== PLAIN) handOn(board, partner.gem, partner.kind);
    hitColor(board, partner.gem);
    return partner.gem;
  }
  const area = PAIRING_AREAS[Number(isBlast(a.kind)) + Number(isBlast(b.kind))];
  for (const { x, shift, bit } of [a, b]) {
    spent[x] |= bit;
    hitArea(board, area, x, shift);
  }
  return NO_COLOR;
}

function handOn({ cols, rows, columns, kinds }: Layers, gem: Gem, kind: number): void {
  const onEven = kindOf(isBlast(kind) ? 'blast' : 'across');
  const onOdd = kindOf(isBlast(kind) ? 'blast' : 'down');
  for (let x = PAD; x < cols + PAD; x++) {
    const plain = ofColor(columns[x], gem) & ~nonzero(kinds[x]);
    const even = (x - PAD + rows - 1) % 2 === 0 ? 0o0101010101 : 0o1010101010;
    kinds[x] |= ((plain & even) * onEven) | ((plain & ~even) * onOdd);
  }
}

function fire(board: Layers, swappedColor: Gem): void {
  const { cols, columns, kinds } = board;
  let taken = swappedColor === NO_COLOR ? 0 : 1 << swappedColor;
  for (let again = true; again;) {
    again = false;
    for (let x = PAD; x < cols + PAD; x++) {
      if (kinds[x] === 0) continue;
      let firing = hit[x] & specials(columns[x], kinds[x]) & ~spent[x];
      spent[x] |= firing;
      for (; firing !== 0; firing &= firing - 1) {
        again = true;
        const shift = highestOf(firing & -firing);
        if ((columns[x] >>> shift) & 7) {
          hitArea(board, SPECIAL_AREAS[((kinds[x] >>> shift) & 7) - 1], x, shift);
          continue;
        }
        const color = commonest(board, taken);
        if (color === NO_COLOR) continue;
        taken |= 1 << color;
        hitColor(board, color);
      }
    }
  }
}

/** Of the colors that are not yet taken. A tie goes to the one met first in reading order. */
function commonest(board: Layers, taken: number): Gem {
  let best = NO_COLOR;
  let most = 0;
  for (let gem = 0; gem < board.colors; gem++) {
    if (taken & (1 << gem)) continue;
    let count = 0;
    for (let x = PAD; x < board.cols + PAD; x++) count += countOf(ofColor(board.columns[x], gem));
    if (count === 0 || count < most) continue;
    if (count > most || firstOf(board, gem) < firstOf(board, best)) best = gem;
    most = count;
  }
  return best;
}

function firstOf(board: Layers, gem: Gem): Cell {
  let first = board.cols * board.rows;
  for (let x = PAD; x < board.cols + PAD; x++) {
    const cells = ofColor(board.columns[x], gem);
    if (cells) first = Math.min(first, cellOf(board, x, highestOf(cells)));
  }
  return first;
}

function hitColor({ cols, columns }: Layers, gem: Gem): void {
  for (let x = PAD; x < cols + PAD; x++) hit[x] |= ofColor(columns[x], gem);
}

function hitArea({ cols }: Layers, area: number[][], centerX: number, shift: number): void {
  const masks = area[shift / 3];
  for (let x = PAD; x < cols + PAD; x++) hit[x] |= masks[Math.abs(x - centerX)];
}
