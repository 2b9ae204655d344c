import { colOf, HOLE, LIMITS, rowOf, type Board, type RulesetName, type Size } from '../engine';
import { rulesetOf, type Contents, type Notation } from '../rulesets';
import { checkCount, DEFAULT_COLORS, MAX_BOARD_TEXT, parseBoard } from './board';
import { InputError, orRefusal, quoted } from './inputError';
import type { OnNote } from './headings';
import { boardInObject, commonWidth } from './rows';

/** Reads a board under either ruleset. `colors` and `onNote` are as for `parseBoard`. */
export function parseBoardUnder(
  ruleset: RulesetName | undefined,
  text: string,
  colors?: number,
  onNote?: OnNote,
): Board {
  const { notation } = rulesetOf({ ruleset });
  if (!notation || text.length > MAX_BOARD_TEXT) return parseBoard(text, colors, onNote);
  const rows = notation.split(boardInObject(text));
  const read = (): Board => readRows(notation, rows, ruleset, colors);
  const own = rows.flat().some(notation.isOwn) && !isInLetters(text) && orRefusal(read);
  if (own && !(own instanceof InputError)) return own;

  // A classic board, in any of the ways in which those are written, is an arcade board too.
  const notes: string[] = [];
  const plain = orRefusal(() => parseBoard(text, colors, (note) => notes.push(note)));
  // Beside arcade cells or a layout's dots, though, a guess would hide a slip.
  if (plain instanceof InputError || (notes.length > 0 && (own || isLayout(plain, text))))
    return read();
  for (const note of notes) onNote?.(note);
  const cells = plain.gems.map((gem): Contents => ({ gem, mark: 'plain', jelly: 0 }));
  return { ...plain, ruleset, ...layersOf(cells) };
}

function readRows(
  notation: Notation,
  rows: readonly string[][],
  ruleset?: RulesetName,
  colors?: number,
): Board {
  const cells = rows.flatMap((row, y) =>
    row.map((each, x) => readCell(notation, each, x, y, colors)),
  );
  const needed = Math.max(DEFAULT_COLORS, ...cells.map(({ gem }) => gem + 1));
  return { ...sizeOf(rows), colors: colors ?? needed, ruleset, ...layersOf(cells) };
}

const isLayout = ({ gems }: Board, text: string): boolean =>
  gems.includes(HOLE) && /\p{L}/u.test(text);

/** Such as `RGBYP`, where P is purple and no prism. A layout has dots or digits. */
const isInLetters = (text: string): boolean => !/[\d._]/.test(text) && /r/i.test(text);

const layersOf = (cells: readonly Contents[]): Pick<Board, 'gems' | 'marks' | 'jelly'> => ({
  gems: cells.map(({ gem }) => gem),
  marks: cells.map(({ mark }) => mark),
  jelly: cells.map(({ jelly }) => jelly),
});

function readCell(
  { read }: Notation,
  text: string,
  col: number,
  row: number,
  colors: number = LIMITS.colors.max,
): Contents {
  const cell = read(text);
  if (typeof cell !== 'string' && cell.gem < colors) return cell;
  const why = typeof cell === 'string' ? cell : `is not a color. Use 0 to ${colors - 1}`;
  throw new InputError(`Row ${row + 1}, cell ${col + 1}: ${text ? quoted(text) : 'it'} ${why}.`);
}

function sizeOf(rows: readonly string[][]): Size {
  if (rows.length === 0) throw new InputError('There is no board here: expected rows of cells.');
  const cols = commonWidth(rows);
  const ragged = rows.findIndex((row) => row.length !== cols);
  if (ragged >= 0) {
    const { length } = rows[ragged];
    throw new InputError(
      `Row ${ragged + 1}, cell ${Math.min(length, cols) + 1}: this row has ${length} cells, but others have ${cols}.`,
    );
  }
  checkCount('columns', cols, LIMITS.cols);
  checkCount('rows', rows.length, LIMITS.rows);
  return { cols, rows: rows.length };
}

/** Refuses a board from which no game can start, whatever the seed. */
export function checkLayout(layout: Board): void {
  const fault = rulesetOf(layout).faultOf(layout);
  if (!fault) return;
  if (fault.kind === 'dead') {
    throw new InputError('No way was found to fill it that leaves a legal swap and no run.');
  }
  const where = `Row ${rowOf(layout, fault.cell) + 1}, cell ${colOf(layout, fault.cell) + 1}`;
  throw new InputError(
    fault.kind === 'run'
      ? `${where}: a run starts here, and a game starts without one.`
      : `${where}: no line of three cells covers this jelly, so no match could clear it.`,
  );
}
