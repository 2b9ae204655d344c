import { LIMITS } from '../engine';
import { commonWidth, placeIn, type Row, type Token } from './rows';

/** Hears how input was taken, wherever that is not simply as written. */
export type Tell = (note: string) => void;

const isNumeric = ({ text }: Token): boolean => /^[-−–+]?[\d.]/.test(text);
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

/** The rows without what stands around a board: words, rules, headings and row numbers. */
export function withoutMargins(all: readonly Row[], typed: string, tell: Tell): Row[] {
  const { rows, above } = withoutTitles(all, typed, tell);
  if (rows.length < LIMITS.rows.min) return rows;
  return withoutLabels(withoutEmptyColumns(rows, typed, tell), above, tell);
}

/** Above and below the board, a line is left out unless it looks like the rows. */
function withoutTitles(
  all: readonly Row[],
  typed: string,
  tell: Tell,
): { rows: Row[]; above: Row } {
  const wide = all.filter((row) => filledIn(row).length > 0 && row.length >= LIMITS.cols.min);
  const width = commonWidth(wide.length > 0 ? wide : all);
  const body = all.filter((row) => row.length === width && filledIn(row).length > 0);
  const cells = filledIn(body.flat());
  const numeric =
    2 * cells.filter(isNumeric).length >=
    new Set(cells.filter((cell) => !isNumeric(cell)).map(({ text }) => text)).size + body.length;
  const uses = new Map<string, number>();
  for (const row of body)
    for (const text of new Set(row.map(({ text }) => text)))
      uses.set(text, (uses.get(text) ?? 0) + 1);
  const isKnown = (cell: Token): boolean =>
    (numeric && isNumeric(cell)) || (cell.text !== '' && (uses.get(cell.text) ?? 0) > 1);
  const lines = typed.split(/\r\n|\r|\n/);
  const lineOf = (row: Row): number => placeIn(typed, row[0].at).line;
  const inner = body.map((row) => row.slice(1, -1));
  const hasBlanks =
    inner.filter((row) => filledIn(row).length > 2 && filledIn(row).length < row.length).length > 0;

  function isRow(row: Row, i: number): boolean {
    const filled = filledIn(row);
    const known = filled.filter(isKnown).length;
    const strange = new Set(filled.filter((cell) => !isKnown(cell)).map(({ text }) => text));
    const fits = row.length === width;
    if (filled.length === 0) return fits && hasBlanks;
    // Dashes are a rule if they have another width, or underline words. Otherwise they are holes.
    if (filled.every(({ text }) => /^[-=+:_─━┼┌┬┐└┴┘├┤]+$/.test(text)))
      return (
        fits &&
        filled.every(({ text }) => /^[-_]$/.test(text)) &&
        (known > 0 || i === 0 || isRow(all[i - 1], i - 1))
      );
    if (
      fits &&
      (2 * known > filled.length || (numeric ? known > 0 && strange.size < 2 : strange.size < 3))
    )
      return true;
    return numeric ? !isProse(lines[lineOf(row) - 1]) && known > 0 : 2 * known > filled.length;
  }

  const taken = all.map(isRow);
  const [first, last] = [taken.indexOf(true), taken.lastIndexOf(true)];
  const rows = all.filter((row, i) => {
    const filled = filledIn(row);
    const between = i > first && i < last && filled.some(({ text }) => /[^-=+:_─-╿]/.test(text));
    if (taken[i] || between) return true;
    const line = filled.map(({ text }) => text).join('');
    const couldBeRow = row.length === width || filled.filter(isKnown).length >= width - 1;
    if (
      couldBeRow &&
      (line === '' || !namesColumns(filled)) &&
      !/--.*--.*--.*--.*--/.test(line) &&
      first >= 0
    )
      tell(`Line ${lineOf(row)} was not read as a row.`);
    return false;
  });
  const above = all
    .slice(0, Math.max(0, first))
    .findLast((row) => row.some(({ text }) => /\w/.test(text)));
  return { rows, above: above ?? [] };
}

/** Words. A row with a slip in it, such as `12x45`, is none. */
function isProse(line: string): boolean {
  const digits = line.match(/\d/g)?.length ?? 0;
  const letters = line.match(/\p{L}/gu)?.length ?? 0;
  return letters > 0 && (letters >= digits || /(^|[^\p{L}\d])\p{L}{3}/u.test(line));
}

/** A table's borders and margins, a comma that ends each line, and delimiters typed twice. */
function withoutEmptyColumns(rows: Row[], typed: string, tell: Tell): Row[] {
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
  if (!bordered) tell('Columns with nothing in them were left out. For a hole, write a dot.');
  return kept;
}

/** Numbers that count along an edge are labels only where something shows that they are no gems. */
function withoutLabels(all: Row[], above: Row, tell: Tell): Row[] {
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
    if (top.length === width) tell('The first row and column were read as labels.');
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
    if (width > LIMITS.cols.min) tell('The first column counts the rows, and was read as gems.');
  }
  if (rows === all && namesColumns(top) && below.length >= LIMITS.rows.min && above.length === 0)
    tell('The first row looks like a heading, and was read as gems.');
  return rows;
}
