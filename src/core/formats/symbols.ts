import { COLOR_NAMES, HOLE, type Gem } from '../engine';
import { escapeControls, InputError, quoted } from './inputError';
import type { OnNote } from './headings';
import { refusalAt, type Token } from './rows';

const OTHER_HOLE = /^([-−–—_·]?|null|none|nan)$/i;

/** Pictures of the colors, in their order. */
const PICTURES = ['🔴🟥', '🟠🟧', '🟡🟨', '🟢🟩', '🔵🟦', '🟣🟪', '⚪⬜'];

/** A number however it is printed (`2`, `2.`, `2,0`, `2.0e+00`), or else the symbol. */
function valueOf({ text }: Token): number | string {
  const plain = text.normalize('NFKC').replace(/^[−–]/, '-').replaceAll('\ufe0f', '');
  if (plain === '.') return HOLE;
  return /^-?\d([.,]\d*)?$|^-?\d(\.\d+)?e\+0+$|^[1-9]\d+$/i.test(plain)
    ? Number(plain.replace(',', '.'))
    : plain;
}

/** The color that a symbol names or shows, or −1. */
const colorNamedBy = (symbol: string): Gem =>
  COLOR_NAMES.findIndex((name, gem) =>
    [name, name[0], ...PICTURES[gem]].includes(symbol.toLowerCase()),
  );

/** The gems that cells stand for. Cells that are all colors as they stand are never mapped. */
export function gemsOf(
  cells: readonly Token[],
  colors: number,
  typed: string,
  onNote: OnNote,
): Gem[] {
  const values = cells.map(valueOf);
  const isHole = (value: number | string): boolean => value === HOLE || OTHER_HOLE.test(`${value}`);
  const filled = values.filter((value) => !isHole(value));
  const numbers = filled.filter((value) => typeof value === 'number');
  const key = new Map<number | string, Gem>();

  const symbolic = 2 * numbers.length < filled.length;
  if (symbolic) {
    const isSymbol = (text: string): boolean =>
      /^.(\p{M}|\p{EMod}|\u200d.)*$/u.test(text) || colorNamedBy(text) >= 0;
    const symbols = [...new Set(filled.filter((value) => typeof value === 'string'))]
      .filter(isSymbol)
      .sort();
    if (symbols.length > colors)
      throw new InputError(
        `The board has ${symbols.length} different symbols, and at most ${colors} colors.`,
      );
    const named = symbols.map(colorNamedBy);
    const byName = new Set(named.filter((gem) => gem >= 0 && gem < colors)).size === symbols.length;
    symbols.forEach((symbol, i) => key.set(symbol, byName ? named[i] : i));
  } else if (Math.min(...numbers) >= 1 && Math.max(...numbers) === colors) {
    for (const number of numbers.toSorted())
      if (Number.isInteger(number)) key.set(number, number - 1);
  }
  for (const value of values) if (value !== HOLE && isHole(value)) key.set(value, HOLE);

  const gems = values.map((value, i) => {
    const asWritten =
      value === HOLE || (!symbolic && Number.isInteger(value) && +value >= 0 && +value < colors);
    const gem = key.get(value) ?? (asWritten ? +value : undefined);
    if (gem !== undefined) return gem;
    const hint =
      symbolic && numbers.length > 0
        ? 'Use digits or other symbols, not both.'
        : `Use 0 to ${colors - 1}, or a dot for a hole.`;
    throw refusalAt(typed, cells[i].at, `${quoted(cells[i].text)} is not a color. ${hint}`);
  });
  const read = [...key].map(
    ([value, gem]) =>
      `${escapeControls(`${value}`) || 'an empty cell'} as ${COLOR_NAMES[gem] ?? 'a hole'}`,
  );
  if (read.length > 0) onNote(`The board was read with ${read.join(', ')}.`);
  return gems;
}
