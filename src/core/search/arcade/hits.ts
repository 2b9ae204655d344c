import { LIMITS, type Cell, type Gem, type Swap } from '../../engine';
import { cellOf, countOf, FIELDS, highestOf, nonzero, PAD } from '../packed';
import { inRuns } from '../runs';
import { fixed, KIND, loose, ofColor, prisms, specials, type Layers } from './layers';
import { shiftOf, xOf } from './rewards';

const WIDTH = LIMITS.cols.max + 2 * PAD;

/** Per column, the cells that the last link hit. It may reach past the board's edges. */
export const hit = new Int32Array(WIDTH);

/** Per column, the specials that have fired, or that a combination has used up. */
const spent = new Int32Array(WIDTH);

const NO_COLOR = -1;

/** Works out `hit`, from the runs of the last scan and from a combination, if there is one. */
export function findHits(board: Layers, combined: Swap | null): void {
  const { cols, columns, kinds } = board;
  let fires = 0;
  for (let x = PAD; x < cols + PAD; x++) {
    const runs = inRuns[x];
    const toRight = x + 1 < cols + PAD ? inRuns[x + 1] : 0;
    const beside = (runs << 3) | (runs >>> 3) | inRuns[x - 1] | toRight;
    hit[x] = runs | (beside & fixed(kinds[x]) & ~nonzero(columns[x]));
    spent[x] = 0;
    fires |= runs & specials(kinds[x]);
  }
  if (combined) fire(board, combine(board, combined));
  else if (fires) fire(board, NO_COLOR);
}

/** Adds what a combination hits, and gives the color that was swapped with a prism. */
function combine(board: Layers, pair: Swap): Gem {
  const [a, b] = pair.map((cell) => {
    const [x, shift] = [xOf(board, cell), shiftOf(board, cell)];
    const gem = ((board.columns[x] >>> shift) & 7) - 1;
    return { x, bit: 1 << shift, gem, kind: (board.kinds[x] >>> shift) & 7 };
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
    if (partner.kind !== KIND.plain) handOn(board, partner.gem, partner.kind);
    hitColor(board, partner.gem);
    return partner.gem;
  }
  const blasts = Number(a.kind === KIND.blast) + Number(b.kind === KIND.blast);
  for (const { x, bit } of [a, b]) {
    const band = widened(bit, blasts);
    hitColumns(x - blasts, x + blasts, blasts === 2 ? band : FIELDS);
    if (blasts < 2) hitColumns(0, WIDTH - 1, band);
  }
  return NO_COLOR;
}

function handOn({ cols, rows, columns, kinds }: Layers, gem: Gem, kind: number): void {
  for (let x = PAD; x < cols + PAD; x++) {
    const plain = ofColor(columns[x], gem) & loose(columns[x], kinds[x]) & ~specials(kinds[x]);
    const even = (x - PAD + rows - 1) % 2 === 0 ? 0o0101010101 : 0o1010101010;
    kinds[x] |=
      kind === KIND.blast
        ? plain * KIND.blast
        : ((plain & even) * KIND.across) | ((plain & ~even) * KIND.down);
  }
}

function fire(board: Layers, swappedColor: Gem): void {
  const { cols, columns, kinds } = board;
  let taken = swappedColor === NO_COLOR ? 0 : 1 << swappedColor;
  for (let again = true; again;) {
    again = false;
    for (let x = PAD; x < cols + PAD; x++) {
      const firing = hit[x] & specials(kinds[x]) & ~spent[x];
      if (firing === 0) continue;
      again = true;
      spent[x] |= firing;
      // The two low bits of a kind: across, down, or both for a blast or a prism.
      const low = firing & kinds[x];
      const high = firing & (kinds[x] >>> 1);
      const blasts = low & high & nonzero(columns[x]);
      if (low & ~high) hitColumns(PAD, cols + PAD - 1, low & ~high);
      if (high & ~low) hit[x] = FIELDS;
      if (blasts) hitColumns(x - 1, x + 1, widened(blasts, 1));
      for (let left = countOf(firing & prisms(columns[x], kinds[x])); left > 0; left--) {
        const color = commonest(board, taken);
        if (color === NO_COLOR) break;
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

function hitColumns(first: number, last: number, mask: number): void {
  for (let x = first; x <= last; x++) hit[x] |= mask;
}

/** A mask with so many more rows above and below. */
const widened = (mask: number, rows: number): number =>
  rows === 0 ? mask : widened((mask | (mask << 3) | (mask >>> 3)) & FIELDS, rows - 1);
