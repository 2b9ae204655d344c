import { COLOR_NAMES, LIMITS } from '../engine';
import { InputError } from './inputError';

/** One cell as it was typed, and where in the text it starts. A spreadsheet's can be empty. */
export interface Token {
  readonly text: string;
  readonly at: number;
}

export type Row = readonly Token[];

/** No board is narrower, so fewer fields than this are not one cell each. */
const NARROWEST = LIMITS.cols.min;

const blank = (text: string): string => text.replace(/[^\r\n]/g, ' ');

/** A key of a JSON object, before an array, an object or a board in one string. */
const HOLDER = /"([^"\n]*)"\s*:\s*(?=[[{]|"(?:[^"/\n]+\/){4})/g;

/** Blanks out all of a JSON object but its board. */
export function boardInObject(text: string): string {
  const holders = [...text.matchAll(HOLDER)];
  if (holders.length === 0) return text;
  const named = holders.filter(([, key]) => /^(board|rows|grid|gems|cells|data)$/i.test(key));
  const [holder, ...more] = named.length > 0 ? named : holders;
  if (more.length > 0)
    throw new InputError('The JSON holds several boards or lists. Give one array of rows.');
  const start = holder.index + holder[0].length;
  let [end, depth] = [start, 0];
  if (text[start] === '"') end = text.indexOf('"', start + 1) + 1 || text.length;
  else
    do depth += Number('[{'.includes(text[end])) - Number(']}'.includes(text[end]));
    while (++end < text.length && depth > 0);
  return blank(text.slice(0, start)) + text.slice(start, end);
}

/** What code puts around rows: a name, a call, a type, a key, a comment, a fence, `Row 1:`. */
const CODE =
  /^[^\n\r=:"']*[=:](?= *([[{("'`\w.]*[[{("'`]|(new|vec|Array)\b|(\S+\/){4}))|^ *row ?\d+ ?[:=]|\b(new \w+(\[\d*\])+|vec!|(?<![\w.])[a-z][\w.]*(?=\()|dtype=['"\w.<]+)|"[^"\n]*" *:|(?<=[\]}],? *)(\/\/|#).*|```\w*(?=\s*$)|[`\u200b\ufeff]/gim;

/** A bracket, a line's end, a slash that is no part of `#DIV/0!`, or what quotes hold. */
const BOUNDARY = /[[\]{}()\r\n]|(?<!#[A-Z]+|\bN(?=\/A\b))\/|["'“‘]([^"'”’/\r\n]*)["'”’]/gi;

const isOneCell = (text: string): boolean =>
  [...text].length < NARROWEST || COLOR_NAMES.some((name) => name === text.toLowerCase());

/**
 * Splits text into rows of cells, whatever they stand for. A row ends with its line, a `/`, a
 * bracket or its quotes. `cell` matches one cell in a row that has nothing between its cells.
 */
export function splitRows(typed: string, cell: RegExp): Row[] {
  const text = boardInObject(typed).replace(CODE, blank);
  const rows: Row[] = [];
  let [from, depth] = [0, 0];
  function endRow(at: number): void {
    rows.push(cellsOf({ text: text.slice(from, at), at: from }, cell));
    from = at + 1;
  }
  for (const { 0: found, 1: inQuotes, index } of text.matchAll(BOUNDARY)) {
    depth = Math.max(0, depth + Number('[{('.includes(found)) - Number(']})'.includes(found)));
    // Pretty-printed JSON spreads one row over many lines.
    if (inQuotes === undefined ? depth > 1 && !found.trim() : isOneCell(inQuotes)) continue;
    endRow(index);
    if (inQuotes) endRow(index + found.length - 1);
  }
  endRow(text.length);

  const found = rows.filter((row) => row.length > 0);
  const [only] = found;
  // One line can also hold the rows with commas, semicolons or spaces between them.
  return found.length === 1 && !only.some((each) => isOneCell(each.text))
    ? only.map((each) => cellsOf(each, cell))
    : found;
}

const matches = ({ text, at }: Token, pattern: RegExp): Token[] =>
  [...text.matchAll(pattern)].map((match) => ({ text: match[0], at: at + match.index }));

function cellsOf(typed: Token, cell: RegExp): Token[] {
  const row = { ...typed, text: typed.text.replace(/["'“”‘’]/g, ' ') };
  const fields = fieldsOf(row);
  const filled = fields.filter(({ text }) => text);
  // A spreadsheet pads a title, or a row that it holds in one cell.
  if (fields.length > 0 && (filled.length > 2 || filled.every(({ text }) => isOneCell(text))))
    return fields;
  const words = matches(row, /[^\s,;|│]+/g);
  if (words.length >= NARROWEST) return words;
  const isLabel = (word: Token): boolean =>
    word === words[0] && /^(10|\d)[.:]?$/.test(word.text) && !isOneCell(words[1]?.text ?? '');
  return words.flatMap((word) => (isLabel(word) ? word : matches(word, cell)));
}

/** The fields of a line of a table, with the empty ones. */
function fieldsOf({ text, at }: Token): Token[] {
  for (const delimiter of '\t;|,') {
    const fields = text.split(delimiter);
    if (fields.length < NARROWEST) continue;
    return fields.map((field) => {
      const token = { text: field.trim(), at: at + Math.max(0, field.search(/\S/)) };
      at += field.length + 1;
      return token;
    });
  }
  return [];
}

/** Lines and columns count from 1. */
export function placeIn(text: string, at: number): { line: number; column: number } {
  const lines = text
    .slice(0, at)
    .replace(/^\ufeff/, '')
    .split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

export function refusalAt(text: string, at: number, cause: string): InputError {
  const { line, column } = placeIn(text, at);
  return new InputError(`Line ${line}, column ${column}: ${cause}`);
}

/** The width that most rows have, so that a ragged first row is the one blamed. */
export function commonWidth(rows: readonly (readonly unknown[])[]): number {
  const votes = new Map<number, number>();
  for (const { length } of rows) votes.set(length, (votes.get(length) ?? 0) + 1);
  return [...votes].reduce((most, each) => (each[1] > most[1] ? each : most), [0, 0])[0];
}
