import {
  CRATE,
  everyMark,
  GAP,
  HOLE,
  LIMITS,
  markLetters,
  MARKS,
  PRISM,
  STONE,
  type Gem,
} from '../engine';
import type { Notation } from './ruleset';

const SIGNS = new Map<string, Gem>([
  ['.', HOLE],
  ['p', PRISM],
  ['_', GAP],
  ['x', CRATE],
  ['s', STONE],
]);

const SIGN_OF = new Map([...SIGNS].map(([sign, gem]) => [gem, sign]));

const LETTERS = markLetters();

/** What may follow a cell's sign, and every letter that a cell can have. */
const AFTER_SIGN = `[${LETTERS}j]`;
const IN_CELL = `[pxs${LETTERS}j]`;

/** A sign, and all the letters after it that could be marks. */
const CELL = new RegExp(
  `(?:[-−–]1|[^\\s,;|\`"'“”‘’[\\](){}\\u200b])${AFTER_SIGN}*|(?<=[,;\t] *)(?=[,;\t])`,
  'giu',
);

/** Three letters in a row, of which one belongs to no cell. */
const WORD = new RegExp(`(?=\\p{L}{3})${IN_CELL}{0,2}(?!${IN_CELL})\\p{L}`, 'iu');
const SLIP = new RegExp(`(?!${IN_CELL})\\p{L}`, 'giu');
const ARCADE_ONLY = new RegExp(`^[pxs_]|^[\\d.]${AFTER_SIGN}`, 'i');
const MARK_AND_JELLY = new RegExp(`^([${LETTERS}]?)(j{0,2})$`);

/** A row with a slip or two in it is still a row, to be refused and not dropped. */
function isTitle(line: string): boolean {
  const slips = line.match(SLIP)?.length ?? 0;
  const couldBeRow = slips <= 2 && line.length >= LIMITS.cols.min && !/\p{L}{3}:?\s/u.test(line);
  const hasCells = /([,;\t] *\d\p{L}{0,3} *){4}/u.test(line);
  return WORD.test(line) && !couldBeRow && !hasCells;
}

const COLUMN_LETTERS = /^\W*(\w+\W+)?a\W+b\W+c\W+d\W+e/i;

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
  isOwn: (text) => ARCADE_ONLY.test(text),

  read(text) {
    if (text === '') return 'is empty. Use a dot for a hole, or _ for a gap';
    const [sign, ...after] = text.toLowerCase().replace(/^[-−–]1/, '.');
    const gem = /\d/.test(sign) ? Number(sign) : SIGNS.get(sign);
    const [, letter, jelly] = MARK_AND_JELLY.exec(after.join('')) ?? [];
    if (gem === undefined) {
      return 'is not a cell. Start with a digit, p (prism), x (crate), s (stone), _ (gap) or a dot';
    }
    if (jelly === undefined) {
      return `has marks that do not go together. Use one of ${[...LETTERS.slice(0, -1)].join(', ')} or ${LETTERS.at(-1)}, and then j or jj`;
    }
    if (letter && gem < 0) return `has the mark ${letter}, which only a gem can have`;
    if (jelly && gem === GAP) return 'is a gap, which cannot hold jelly';
    return {
      gem,
      mark: everyMark().find((mark) => MARKS[mark].letter === letter) ?? 'plain',
      jelly: jelly.length,
    };
  },

  write({ gems, marks, jelly }, cell) {
    const sign = SIGN_OF.get(gems[cell]) ?? gems[cell];
    return `${sign}${MARKS[marks?.[cell] ?? 'plain'].letter}${'j'.repeat(jelly?.[cell] ?? 0)}`;
  },
};
