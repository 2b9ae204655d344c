import { CRATE, GAP, HOLE, LIMITS, MARK_LETTERS, PRISM, STONE } from '../engine';
import type { Gem, Mark } from '../engine';
import type { Notation } from './ruleset';

const SIGNS = new Map<string, Gem>([
  ['.', HOLE],
  ['p', PRISM],
  ['_', GAP],
  ['x', CRATE],
  ['s', STONE],
]);

const SIGN_OF = new Map([...SIGNS].map(([sign, gem]) => [gem, sign]));

const MARKS = Object.keys(MARK_LETTERS) as Mark[];

/** A sign, and all the letters after it that could be marks. */
const CELL = /(?:[-−–]1|[^\s,;|`"'“”‘’[\](){}\u200b])[hvbkj]*|(?<=[,;\t] *)(?=[,;\t])/giu;

/** Three letters in a row, of which one belongs to no cell. */
const WORD = /(?=\p{L}{3})[pxshvbkj]{0,2}(?![pxshvbkj])\p{L}/iu;

/** A row with a slip or two in it is still a row, to be refused and not dropped. */
function isTitle(line: string): boolean {
  const slips = line.match(/(?![pxshvbkj])\p{L}/giu)?.length ?? 0;
  const couldBeRow = slips <= 2 && line.length >= LIMITS.cols.min && !/\p{L}{3}:?\s/u.test(line);
  return WORD.test(line) && !couldBeRow;
}

const COLUMN_LETTERS = /^\W*a\W+b\W+c\W+d\W+e/i;

/** A row ends with its line, a `/` or a bracket, or with its quotes where they hold a whole row. */
function splitRows(text: string): string[][] {
  const lines = text
    .normalize('NFKC')
    .replace(/^.*=|^\s*```.*|^[ |:]*--[-|: ]*$/gm, '')
    .replace(/\[[^[\]]*\](?=\s*[,\]])/g, (row) =>
      /\w{5}/.test(row) ? row : row.replace(/\s+/g, ' '),
    )
    .replace(/["'“‘][\w.]{5,}["'”’]/g, '$&\n')
    .split(/[\r\n/\]}]/)
    .map((line) => line.trim().replace(/^[,;]|[,;]+$/g, ''));
  const heading = lines.findIndex((line) => COLUMN_LETTERS.test(line));
  const first = lines.findIndex((line) => line.match(CELL) && !isTitle(line));
  // Under a heading of column letters, each row starts with its number.
  const rows =
    heading >= 0
      ? lines.slice(heading + 1).map((line, i) => line.replace(new RegExp(`^\\W*${i + 1}\\b`), ''))
      : lines.slice(Math.max(0, first));
  return rows.flatMap((line) => {
    const cells = line.match(CELL);
    return cells ? [[...cells]] : [];
  });
}

export const arcadeNotation: Notation = {
  split: splitRows,
  isOwn: (text) => /^[pxs_]|^[\d.][hvbkj]/i.test(text),

  read(text) {
    if (text === '') return 'is empty. Use a dot for a hole, or _ for a gap';
    const [sign, ...after] = text.toLowerCase().replace(/^[-−–]1/, '.');
    const gem = /\d/.test(sign) ? Number(sign) : SIGNS.get(sign);
    const [, letter, jelly] = /^([hvbk]?)(j{0,2})$/.exec(after.join('')) ?? [];
    if (gem === undefined) {
      return 'is not a cell. Start with a digit, p (prism), x (crate), s (stone), _ (gap) or a dot';
    }
    if (jelly === undefined) {
      return 'has marks that do not go together. Use one of h, v, b or k, and then j or jj';
    }
    if (letter && gem < 0) return `has the mark ${letter}, which only a gem can have`;
    if (jelly && gem === GAP) return 'is a gap, which cannot hold jelly';
    return {
      gem,
      mark: MARKS.find((mark) => MARK_LETTERS[mark] === letter) ?? 'plain',
      jelly: jelly.length,
    };
  },

  write({ gems, marks, jelly }, cell) {
    const sign = SIGN_OF.get(gems[cell]) ?? gems[cell];
    return `${sign}${MARK_LETTERS[marks?.[cell] ?? 'plain']}${'j'.repeat(jelly?.[cell] ?? 0)}`;
  },
};
