import { LIMITS } from '../engine';
import { commonWidth, placeIn, type Row, type Token } from './rows';

/** Hears how input was taken, wherever that is not simply as written. */
export type OnNote = (note: string) => void;

/** More than any board and its margins, so that a wrong file is refused at once. */
const MOST_LINES = 200;

const isNumeric = ({ text }: Token): boolean => /^[-−–+]?[\d.]/.test(text);
const isRule = ({ text }: Token): boolean => /^[-=+:_─-╿]+$/.test(text);
const filledIn = (row: Row): Row => row.filter(({ text }) => text);
const isSpaced = ([a, b]: Row): boolean => b && b.at > a.at + a.text.length;
const gapAfter = (row: Row, i: number): number => row[i + 1].at - row[i].at - row[i].text.length;

/** Whether these run 0, 1, 2 or 1, 2, 3, either way. */
function counts(cells: Row): boolean {
  const numbers = cells.map(({ text }) => Number(/^(\d+)[.:]?$/.exec(text)?.[1]));
  if (numbers[0] > numbers[1]) numbers.reverse();
  return numbers[0] <= 1 && numbers.every((number, i) => number === numbers[0] + i);
}

const namesColumns = (row: Row): boolean =>
  counts(row) ||
  'abcdefghij'.startsWith(
    row
      .map(({ text }) => text || '?')
      .join('')
      .toLowerCase(),
  );

/**
 * The rows without what stands around a board: words, rules, headings and row numbers. `onSkip`
 * hears of each line that was left out, though it could have been a row.
 */
export function withoutHeadings(
  all: readonly Row[],
  typed: string,
  onNote: OnNote,
  onSkip: (line: number) => void,
): Row[] {
  if (all.length > MOST_LINES) return [...all];
  const { rows, above } = withoutTitles(all, typed, onSkip);
  if (rows.length < LIMITS.rows.min) return rows;
  return withoutLabels(withoutEmptyColumns(rows, typed, onNote), above, onNote);
}

/** What the rows of this board are like: their width, and the symbols that they use. */
function patternOf(rows: readonly Row[]): {
  width: number;
  numeric: boolean;
  isKnown: (cell: Token) => boolean;
  hasBlanks: boolean;
  /** Whether a sheet's spare cells end every row. Its empty rows are then spare too. */
  isPadded: boolean;
} {
  const width = commonWidth(rows);
  const body = rows.filter((row) => row.length === width);
  const numeric =
    2 *
      body.filter(
        (row) =>
          2 * row.filter(isNumeric).length > filledIn(row).length &&
          row.some(({ text }) => /\d/.test(text)),
      ).length >
      body.length || !body.flat().some(({ text }) => /[^\d.\-−–_]/.test(text));
  const rowsWith = (text: string): number =>
    body.filter((row) => row.some((cell) => cell.text === text)).length;
  return {
    width,
    numeric,
    isKnown: (cell) => (numeric && isNumeric(cell)) || rowsWith(cell.text) > 1,
    isPadded: width > LIMITS.cols.min && !body.some((row) => row[width - 1].text),
    hasBlanks:
      body.length < LIMITS.rows.min ||
      body.some((row) => row.slice(1, -1).some(({ text }) => !text)),
  };
}

/** Above and below the board, a line is left out unless it looks like the rows. */
function withoutTitles(
  all: readonly Row[],
  typed: string,
  onSkip: (line: number) => void,
): { rows: Row[]; above: Row } {
  const lines = typed.split(/\r\n|\r|\n/);
  const lineOf = (row: Row): number => placeIn(typed, row[0].at).line;
  const inProse = (row: Row): boolean => isProse(lines[lineOf(row) - 1]);
  const wide = all.filter((row) => row.length >= LIMITS.cols.min && filledIn(row).length > 0);
  const plain = wide.filter((row) => !inProse(row) && row.some(({ text }) => /\d/.test(text)));
  const { width, numeric, isKnown, hasBlanks, isPadded } = patternOf(
    plain.length > 2 ? plain : wide.length > 2 ? wide : all,
  );

  function isRow(row: Row, i: number): boolean {
    const filled = filledIn(row);
    const known = filled.filter(isKnown).length;
    const strange = new Set(filled.filter((cell) => !isKnown(cell)).map(({ text }) => text)).size;
    const fits = row.length === width;
    if (filled.length === 0) return fits && hasBlanks && !isPadded;
    if (filled.every(isRule)) {
      // Dashes are holes, unless they have another width or underline words.
      const underlines =
        i > 0 && !isSpaced(row) && lineOf(all[i - 1]) === lineOf(row) - 1 && !taken[i - 1];
      return fits && !underlines && filled.every(({ text }) => /^[-_]$/.test(text));
    }
    if (!numeric) return 2 * known > filled.length || (fits && strange < 3);
    return known > 0 && (!inProse(row) || (fits && (2 * known > filled.length || strange < 2)));
  }

  const taken: boolean[] = [];
  all.forEach((row, i) => taken.push(isRow(row, i)));
  const [first, last] = [taken.indexOf(true), taken.lastIndexOf(true)];
  const rows = all.filter((row, i) => {
    const filled = filledIn(row);
    if (taken[i] || (i > first && i < last && !filled.every(isRule))) return true;
    const couldBeRow = row.length === width || filled.filter(isKnown).length >= width - 1;
    const isFrame =
      filled.length > 0 &&
      (namesColumns(filled) ||
        (filled.every(isRule) && filled.some(({ text }) => !/^[-_]$/.test(text))));
    if (couldBeRow && !isFrame && (filled.length > 0 || !isPadded)) onSkip(lineOf(row));
    return false;
  });
  const above = all.slice(0, Math.max(0, first)).findLast((row) => !filledIn(row).every(isRule));
  return { rows, above: above ?? [] };
}

/** Words. A row with a slip in it, such as `12x45`, is none. */
function isProse(line: string): boolean {
  const digits = line.match(/\d/g)?.length ?? 0;
  const letters = line.match(/\p{L}/gu)?.length ?? 0;
  return letters > 0 && (letters >= digits || /(^|[^\p{L}\d])\p{L}{3}/u.test(line));
}

/** A table's borders and margins, a comma that ends each line, and delimiters typed twice. */
function withoutEmptyColumns(rows: Row[], typed: string, onNote: OnNote): Row[] {
  const width = commonWidth(rows);
  // Where only some lines end in a delimiter, it cannot stand for a cell.
  const even = rows.map((row) =>
    filledIn(row.slice(width)).length > 0 ? row : row.slice(0, width),
  );
  const isUsed = (col: number): boolean => even.some((row) => row[col]?.text);
  const used = [...Array(width).keys()].filter(isUsed);
  const doubled = used.every((col) => !isUsed(col + 1));
  const keeps = (col: number): boolean =>
    isUsed(col) || (!doubled && col > used[0] && col < used[used.length - 1]);
  const kept = even.map((row) => row.filter((_, col) => keeps(col)));
  const bordered = typed.includes('|');
  if (commonWidth(kept) === width || (commonWidth(kept) < LIMITS.cols.min && !bordered))
    return even;
  if (!bordered) onNote('Empty cells around the board were left out. For a hole, write a dot.');
  return kept;
}

/** Numbers that count along an edge are labels only where something shows that they are no gems. */
function withoutLabels(all: Row[], above: Row, onNote: OnNote): Row[] {
  const [top, ...below] = all;
  const width = commonWidth(below);
  const firsts = (rows: Row[]): Row => rows.map(([cell]) => cell);
  const heads = (row: Row): boolean => {
    const filled = filledIn(row);
    const names = filled.length === width ? filled.slice(1) : filled;
    const named = filled.length < width || /^(#|\p{L}{2})/u.test(filled[0].text);
    return named && names.length === width - 1 && namesColumns(names);
  };
  if (!all.every((row) => row.length > 2 && isSpaced(row))) return all;
  const roomy = width > LIMITS.cols.min && below.length >= LIMITS.rows.min;
  if (roomy && heads(top) && counts(firsts(below))) {
    if (top.length === width) onNote('The first row and column were read as labels.');
    return below.map((row) => row.slice(1));
  }

  // No board has more symbols than this, so a longer count is a label.
  const tooMany = (cells: Row): boolean => cells.length > LIMITS.colors.max;
  const rows = counts(top) && tooMany(top) ? below : all;
  if (counts(firsts(rows))) {
    const apart = rows.every(
      (row) => gapAfter(row, 0) > gapAfter(row, 1) || row[0].text.endsWith(':'),
    );
    const alone = rows.every(
      (row) =>
        !row.slice(1).some(isNumeric) || row.slice(1).some(({ text }) => /\p{L}/u.test(text)),
    );
    if (heads(above) || apart || alone || tooMany(firsts(rows)))
      return rows.map((row) => row.slice(1));
    if (width > LIMITS.cols.min) onNote('The first column counts the rows, and was read as gems.');
  }
  if (rows === all && namesColumns(top) && below.length >= LIMITS.rows.min && above.length === 0)
    onNote('The first row looks like a heading, and was read as gems.');
  return rows;
}
