import { isFixed, MARKS, PRISM, range, rowOf, stepsOf } from '../../../core/engine';
import type { Board, Cell, Hit, Match, Special, Step, StepOf } from '../../../core/engine';
import { reachOf } from '../../../core/explain/shownSteps';
import { cellName, colorName } from '../../../core/formats';
import { plural } from '../../../core/words';

// The sentences of the steps that the arcade rules add, or take differently.

/** `red`, `locked red`, `red blast`, `crate`. */
function pieceName({ gems, marks }: Board, cell: Cell): string {
  const [color, mark = 'plain'] = [colorName(gems[cell]), marks?.[cell]];
  if (mark === 'plain') return color;
  return mark === 'lock' ? `locked ${color}` : `${color} ${MARKS[mark].noun}`;
}

export const pieceAt = (board: Board, cell: Cell): string =>
  `the ${pieceName(board, cell)} in ${cellName(board, cell)}`;

const listed = (parts: readonly string[]): string =>
  [parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(' and ');

export function narrateImmovable({ board, pair }: StepOf<'refuse'>): string {
  const fixed = pair.filter((cell) => isFixed(board, cell)).map((cell) => pieceAt(board, cell));
  return `Only loose pieces swap, and ${listed(fixed)} cannot move. It costs nothing.`;
}

export function matched({ board, matches }: StepOf<'match'>): string {
  const told =
    matches.find(({ reward }) => reward) ?? matches.find(({ locked }) => locked) ?? matches[0];
  const gems = `${plural(told.cells.length, colorName(told.color))} from ${cellName(board, told.cells[0])}`;
  if (matches.length === 1) return `The ${gems} are one match. ${earning(board, told)}`;
  const more = matches.filter((match) => match !== told && match.reward).length;
  const rest = more > 0 ? ` The rest of the board earns ${more} more.` : '';
  return `There are ${matches.length} matches. Take the ${gems}. ${earning(board, told)}${rest}`;
}

const SHAPES: Partial<Record<Special, string>> = {
  prism: 'Five in a line earn',
  blast: 'Lines that cross earn',
  down: 'Four in a row earn',
  across: 'Four in a column earn',
};

function earning(board: Board, { cells, reward }: Match): string {
  const lock = cells.find((cell) => board.marks?.[cell] === 'lock');
  if (lock !== undefined) return `With a lock in ${cellName(board, lock)}, it earns no special.`;
  if (!reward) return 'Three alone earn no special.';
  const { special, cell } = reward;
  return `${SHAPES[special] ?? 'This shape earns'} a ${special === 'prism' ? special : MARKS[special].name}, in ${cellName(board, cell)}.`;
}

const PAIRINGS = {
  'stripe-stripe': 'Each of the two stripes hits its row and its column',
  'stripe-blast': 'The stripe and the blast each hit three rows and three columns',
  'blast-blast': 'Each of the two blasts hits the 5 × 5 around it',
  'prism-prism': 'Two prisms hit the whole board',
};

export function combined(step: StepOf<'combine'>): string {
  const { board, name, color = PRISM, converted } = step;
  const { length } = reachOf(step);
  if (name !== 'prism-gem' && name !== 'prism-stripe' && name !== 'prism-blast')
    return `${PAIRINGS[name]}: ${plural(length, 'cell')}.`;
  const hits = `The prism is spent on the color it was swapped with: ${plural(length - 1, colorName(color))}.`;
  if (name === 'prism-gem') return hits;
  const special = name === 'prism-blast' ? 'blast' : 'stripe';
  if (converted.length === 0)
    return `${hits} Only a plain, loose gem could become a ${special}, and there is none.`;
  return converted.length === 1
    ? `${hits} First, ${cellName(board, converted[0].cell)} becomes a ${special} too.`
    : `${hits} First, ${converted.length} of them become ${special}s too.`;
}

export function fired(step: StepOf<'fire'>, earlier: readonly Step[]): string {
  const { board, source, special, color } = step;
  const { length } = reachOf(step);
  if (special === 'bomb')
    return `The bomb on ${cellName(board, source)} hits ${MARKS.blast.areaName}: ${plural(length, 'cell')}.`;
  const deed =
    special !== 'prism'
      ? `hits ${MARKS[special].areaName}: ${plural(length, 'cell')}`
      : color === undefined
        ? 'finds no color left to take, and hits nothing'
        : `takes the commonest color left: ${plural(length, colorName(color))}`;
  return `Set off by ${causeOf(step, earlier)}, ${pieceAt(board, source)} ${deed}.`;
}

/** What reached a special first, in its link. */
function causeOf({ board, source }: StepOf<'fire'>, earlier: readonly Step[]): string {
  const link = earlier.slice(earlier.findLastIndex(({ kind }) => kind === 'scan') + 1);
  if (stepsOf(link, 'combine').at(0)?.cells.includes(source)) return 'the combination';
  const matches = stepsOf(link, 'match').flatMap((step) => step.matches);
  const other = stepsOf(link, 'fire').find(({ cells }) => cells.includes(source));
  if (!other || matches.some(({ cells }) => cells.includes(source))) return 'its match';
  return other.special === 'bomb' ? 'the bomb' : pieceAt(board, other.source);
}

const EFFECTS: readonly (readonly [Hit['effect'], string, string])[] = [
  ['cleared', 'piece clears', 'pieces clear'],
  ['unlocked', 'lock opens', 'locks open'],
  ['cracked', 'stone cracks', 'stones crack'],
  ['broken', 'crate breaks', 'crates break'],
];

/** What the hits did. `total` is the move's points so far. */
export function narrateStrike(
  { hits = [], cells, points, link }: StepOf<'clear'>,
  total: number,
): string {
  const counted = (count: number, one: string, many: string): string[] =>
    count > 0 ? [`${count} ${count === 1 ? one : many}`] : [];
  const jelly = hits.filter(({ tookJelly }) => tookJelly).length;
  const effects = [
    ...EFFECTS.flatMap(([kind, ...words]) =>
      counted(hits.filter(({ effect }) => effect === kind).length, ...words),
    ),
    ...counted(jelly, 'jelly layer goes', 'jelly layers go'),
  ];
  const done = listed(effects) || 'The hits land on nothing';
  if (cells.length === 0) return `${done}. No piece is cleared, so round ${link} has no points.`;
  if (points === 0) return `${done}. Nobody made a move, so there are no points.`;
  const sum = `${cells.length} × ${points / cells.length} = ${plural(points, 'point')}`;
  return `${done}. Round ${link}: ${sum}${total > points ? `, for ${total} in all` : ''}.`;
}

export function forged({ board, forged: specials }: StepOf<'forge'>): string {
  const named = specials.slice(0, 2).map(({ cell }) => pieceAt(board, cell));
  const more = specials.length > 2 ? [`${specials.length - 2} more`] : [];
  return `Before anything falls, ${specials.length === 1 ? 'a new special forms' : 'new specials form'}: ${listed([...named, ...more])}.`;
}

export function narrateDrop({ board, falls }: StepOf<'drop'>): string {
  if (falls.length === 0) return 'No loose piece has a hole below it, so nothing falls.';
  const passed = falls.map(({ from, to }) =>
    range(rowOf(board, to) - rowOf(board, from))
      .map((rows) => from + rows * board.cols)
      .find((cell) => isFixed(board, cell)),
  );
  const index = Math.max(
    0,
    passed.findIndex((cell) => cell !== undefined),
  );
  const [{ from, to }, fixed] = [falls[index], passed[index]];
  const way = fixed === undefined ? '' : `passes behind ${pieceAt(board, fixed)}, and `;
  return `${falls.length === 1 ? 'One piece falls' : `${falls.length} pieces fall`}: the ${pieceName(board, to)} in ${cellName(board, from)} ${way}lands in ${cellName(board, to)}.`;
}

export function reshuffled({ recolored: { length } }: StepOf<'reshuffle'>): string {
  return `Only loose plain gems are laid out again, with a swap that works and no match.${length > 0 ? ` No such order was found, so ${length} changed color.` : ''}`;
}
