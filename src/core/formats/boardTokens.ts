import { LIMITS } from '../engine';

/** One gem as it was typed, and where. Lines and columns count from 1. */
export interface Token {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/** A negative number, or any one character that is not just spacing. */
const TOKEN = /[-−–]\d|[^\s,;|`\u200b]/gu;

const QUOTE = /["'“”‘’]/;

/** Splits text into rows of tokens. A row ends with its line, a `/`, a `]` or its quotes. */
export function tokenRows(text: string): Token[][] {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n|\r|\n/);
  const firstRow = lines.findIndex((line) => !isTitle(line));
  if (firstRow < 0) return [];

  const rows: Token[][] = [[]];
  let depth = 0;
  let sinceQuote = 0;
  for (let index = firstRow; index < lines.length; index++) {
    for (const { 0: found, index: at } of lines[index].matchAll(TOKEN)) {
      if (found === '[') {
        depth += 1;
      } else if (found === ']' || found === '/') {
        if (found === ']') depth -= 1;
        rows.push([]);
      } else if (QUOTE.test(found)) {
        // Quotes hold either one cell, as in a CSV file, or a whole row.
        if (sinceQuote >= LIMITS.cols.min) rows.push([]);
        sinceQuote = 0;
      } else {
        rows[rows.length - 1].push({ text: found, line: index + 1, column: at + 1 });
        sinceQuote += 1;
      }
    }
    sinceQuote = 0;
    // Pretty-printed JSON spreads one row over many lines.
    if (depth < 2) rows.push([]);
  }
  return rows.filter((row) => row.length > 0);
}

/** Words above the board. A row with a slip in it, such as `12x45`, is still a row. */
function isTitle(line: string): boolean {
  const digits = line.match(/\d/g)?.length ?? 0;
  const letters = line.match(/\p{L}/gu)?.length ?? 0;
  if (letters === 0) return !/[\d.[]/.test(line);
  return letters >= digits || /(^|[^\p{L}\d])\p{L}{3}/u.test(line);
}
