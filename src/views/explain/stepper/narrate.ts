import type { Dealing } from '../../../core/dealers';
import { colOf, flaggedCells, HOLE, rowOf, scan } from '../../../core/engine';
import type { Board, Run, Step, StepOf } from '../../../core/engine';
import { dealerOf, type Focus, type ShownStep } from '../../../core/explain/shownSteps';
import { cellName, colorName, columnName } from '../../../core/formats';
import {
  capitalized,
  describeDealing,
  markLetter,
  percent,
  plural,
  STUCK,
} from '../../../core/words';
import * as arcade from './narrateArcade';

export interface Narration {
  readonly title: string;
  readonly text: string;
}

type FocusOf<Kind> = Extract<Focus, { kind: Kind }>;

const COUNTS = 'no one two three four five six seven eight nine ten'.split(' ');

/** A sentence or two about this very board. Without a dealing, it names no dealer. */
export function narrate(shown: ShownStep, dealing?: Dealing): Narration {
  const { focus, frame } = shown;
  const { board } = focus;
  const name = (cell: number): string => cellName(board, cell);
  switch (focus.kind) {
    case 'start':
      return start(focus, shown.next);
    case 'swap': {
      const [a, b] = focus.pair;
      const held = (cell: number): string => {
        const gem = board.gems[cell];
        return `${String(gem).replace('-', '−')}${markLetter(board, cell)} (${colorName(gem)})`;
      };
      const marked = focus.pair.some((cell) => markLetter(board, cell));
      const text = `${name(a)} and ${name(b)} trade numbers${marked ? ' and marks' : ''}: ${name(a)} now holds ${held(a)}, and ${name(b)} holds ${held(b)}.`;
      return { title: 'Swap', text };
    }
    case 'refuse':
      if (focus.immovable) return { title: 'No swap', text: arcade.narrateImmovable(focus) };
      return {
        title: 'Swap back',
        text: `Nothing matched, so ${focus.pair.map(name).join(' and ')} trade back. It costs nothing.`,
      };
    case 'line':
      return line(focus);
    case 'scan':
      return { title: 'Find matches', text: scanned(focus, shown) };
    case 'clear': {
      if (board.ruleset) return { title: 'Strike', text: arcade.narrateStrike(focus, frame.score) };
      const { cells, points, link } = focus;
      const sum = `${cells.length} gems × ${points / cells.length} = ${points} points${link > 1 ? `, for ${frame.score} in all` : ''}`;
      const score =
        points > 0
          ? `${link > 1 ? `Round ${link} of the cascade: ` : ''}${sum}.`
          : 'Nobody made a move, so there are no points.';
      return { title: 'Clear', text: `Matched gems become −1, a hole. ${score}` };
    }
    case 'match':
      return { title: 'Match', text: arcade.matched(focus) };
    case 'combine':
      return { title: 'Combine', text: arcade.combined(focus) };
    case 'fire':
      return {
        title: focus.wave > 1 ? `Fire, wave ${focus.wave}` : 'Fire',
        text: arcade.fired(focus, shown.earlier),
      };
    case 'forge':
      return { title: 'Forge', text: arcade.forged(focus) };
    case 'stuck':
      return { title: 'No reshuffle', text: `${STUCK} A game ends here.` };
    case 'drop':
      return { title: 'Drop', text: board.ruleset ? arcade.narrateDrop(focus) : dropped(focus) };
    case 'fill': {
      if (focus.spawns.length === 0)
        return { title: 'Fill', text: 'There is no hole, so nothing is dealt.' };
      const few = focus.spawns
        .slice(0, 3)
        .map(({ cell, gem }) => `${colorName(gem)} in ${name(cell)}`);
      const rest = focus.spawns.length - few.length;
      const text = `${whoDeals(focus, dealing)} fills ${plural(focus.spawns.length, 'hole')}: ${few.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}.`;
      return { title: 'Fill', text };
    }
    case 'gem': {
      const { fill, index } = focus;
      const { cell, gem } = fill.spawns[index];
      const chance =
        fill.reasons.kind === 'gem-by-gem'
          ? ` Its chance was ${percent(fill.reasons.hands[index].odds[gem])}, where fair is ${percent(1 / board.colors)}.`
          : '';
      const text = `${whoDeals(fill, dealing)} puts ${colorName(gem)} (${gem}) in ${name(cell)}.${chance}`;
      return { title: `Fill ${index + 1} of ${fill.spawns.length}`, text };
    }
    case 'no-swap': {
      const aim = board.ruleset ? 'a match or a combination' : 'a match';
      return {
        title: 'Reshuffle?',
        text: `The game tries every swap in secret. None makes ${aim}, so you would be stuck.`,
      };
    }
    case 'reshuffle': {
      if (board.ruleset) return { title: 'Reshuffle', text: arcade.reshuffled(focus) };
      const { length } = focus.recolored;
      const text = `The same gems are laid out again, with a swap that works and no match.${length > 0 ? ` No such order existed, so ${length} changed color.` : ''}`;
      return { title: 'Reshuffle', text };
    }
  }
}

function start({ board, pair, blast }: FocusOf<'start'>, next?: Step): Narration {
  if (blast) {
    const deed = board.ruleset
      ? `is about to hit ${plural(blast.length, 'cell')}`
      : `is about to clear these ${blast.length} gems`;
    return { title: 'Ready', text: `A bomb ${deed}. Press Next.` };
  }
  if (pair) {
    const [a, b] = pair.map((cell) => arcade.pieceAt(board, cell));
    const verb = next?.kind === 'refuse' ? 'is asked' : 'is about';
    return { title: 'Ready', text: `${capitalized(a)} ${verb} to swap with ${b}. Press Next.` };
  }
  const holes = board.gems.filter((gem) => gem === HOLE).length;
  const found = [plural(holes, 'hole'), matchCount(scan(board).runs.length)]
    .map((count) => count.replace(/^0 /, 'no '))
    .join(' and ');
  return {
    title: 'Ready',
    text: `This board has ${found}. Press Next to see the rules deal with it.`,
  };
}

const matchCount = (count: number): string => `${count} ${count === 1 ? 'match' : 'matches'}`;

function describeRun(board: Board, run: Run): string {
  const [first, last] = [run[0], run[run.length - 1]];
  const where =
    run[1] === first + 1
      ? `Row ${rowOf(board, first) + 1}`
      : `Column ${columnName(colOf(board, first))}`;
  return `${where} has ${COUNTS[run.length]} ${colorName(board.gems[first])}s, ${cellName(board, first)} to ${cellName(board, last)}.`;
}

function line({ board, index, counts, runs }: FocusOf<'line'>): Narration {
  const where =
    index < board.rows ? `row ${index + 1}` : `column ${columnName(index - board.rows)}`;
  const result = runs.map((run) => describeRun(board, run)).join(' ') || 'It never reaches 3.';
  return { title: `Find in ${where}`, text: `The counter goes ${counts.join(', ')}. ${result}` };
}

function scanned({ board, runs, flags }: FocusOf<'scan'>, { links, next }: ShownStep): string {
  if (runs.length === 0) {
    const none = `No row or column has three ${board.ruleset ? 'gems of one color' : 'alike'}.`;
    if (next?.kind === 'combine') return `${none} But these two pieces combine, and need no match.`;
    return links > 1 ? `${none} The cascade is over.` : none;
  }
  const named = runs.slice(0, runs.length > 2 ? 1 : 2).map((run) => describeRun(board, run));
  if (runs.length === 1) return named[0];
  const { length } = flaggedCells(flags);
  const shared = runs.flat().length > length ? ': a shared one counts once' : '';
  const lead = runs.length > 2 ? `With ${runs.length - 1} more, that` : 'That';
  return [...named, `${lead} is ${length} gems${shared}.`].join(' ');
}

function dropped({ falls: { length } }: FocusOf<'drop'>): string {
  if (length === 0) return 'No gem has a hole under it, so nothing falls.';
  return `${length === 1 ? 'One gem falls' : `${length} gems fall`}, and the holes are now on top.`;
}

function whoDeals({ reasons }: StepOf<'fill'>, dealing?: Dealing): string {
  if (reasons.kind === 'failsafe') return 'To end so long a cascade, the game itself';
  if (!dealing) return 'The game';
  return `The dealer (${describeDealing(dealerOf(reasons, dealing))})`;
}
