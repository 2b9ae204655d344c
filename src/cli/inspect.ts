import type { Command } from 'commander';
import type { Dealing } from '../core/dealers';
import { fill, flaggedCells, holesOf, scan } from '../core/engine';
import type { Board, Deal, Hand, SearchReasons } from '../core/engine';
import {
  boardCells,
  boardRows,
  cellName,
  colorName,
  columnName,
  MAX_BOARD_TEXT,
  parseBoardUnder,
  parseDealing,
  parseSetup,
  swapName,
} from '../core/formats';
import { notesOnIgnored, notesOnDealing } from '../core/formats/notes';
import type { Setup } from '../core/game';
import { dealOnce } from '../core/game/move';
import { rulesetOf } from '../core/rulesets';
import { forEachFile, nameOf } from './files';
import { withSharedFlags, type SharedFlags } from './flags';
import { print, table, warn } from './output';
import { checkDealerFile, run, withDealerFile } from './threads';

interface Filling {
  readonly filled: string[];
  readonly order: string[];
  /** For the first hole, from a gem-by-gem dealer. */
  readonly odds?: Hand['odds'];
  readonly hands?: readonly Hand[];
  readonly search?: SearchReasons;
}

export function addInspect(program: Command): void {
  withSharedFlags(program.command('inspect'))
    .description('the runs and legal swaps of each board; with --dealer, how its holes get filled')
    .argument('<file...>', 'a board as rows of digits, with . for a hole; - is standard input')
    .action(inspect);
}

async function inspect(files: string[], flags: SharedFlags): Promise<void> {
  const setup = parseSetup(flags, '1');
  const dealing = flags.dealer || flags.bias ? parseDealing(flags) : undefined;
  const deal = dealing && (await dealerFor(setup, dealing));

  [
    ...notesOnDealing(flags),
    ...notesOnIgnored(flags, ['cols', 'rows'], 'the board sets the size'),
    ...notesOnIgnored(
      flags,
      dealing ? [] : ['seed', 'scoring'],
      'without a dealer, no hole is filled',
    ),
  ].forEach(warn);
  await forEachFile(files, 4 * MAX_BOARD_TEXT, async (text, file) => {
    const board = parseBoardUnder(
      setup.rules.ruleset,
      text,
      flags.colors ? setup.rules.colors : undefined,
      (note) => warn(`${nameOf(file)}: ${note}`),
    );
    const matched = flaggedCells(scan(board).flags).map((cell) => cellName(board, cell));
    const moves = rulesetOf(board)
      .legalSwaps(board)
      .map((pair) => swapName(board, pair));
    const [filled, filling] = deal ? await fillOnce(board, deal) : [];
    if (flags.json) {
      const { colors } = board;
      print(JSON.stringify({ file, board: boardRows(board), colors, matched, moves, ...filling }));
      return;
    }
    if (files.length > 1) print(`${file}\n`);
    print(`${picture(board)}\n`);
    print(`In runs (${matched.length}): ${matched.join(' ') || 'none'}`);
    print(`Legal swaps (${moves.length}): ${moves.join(' ') || 'none'}\n`);
    if (filled && filling) print(describeFilling(filled, filling));
  });
}

type Deals = (dropped: Board) => Deal | Promise<Deal>;

async function dealerFor(setup: Setup, dealing: Dealing): Promise<Deals> {
  if (dealing.dealer !== 'own') return (dropped) => dealOnce(dropped, setup, dealing);
  await checkDealerFile(dealing);
  return (dropped) => withDealerFile(dealing, (ready) => run('dealOnce', [dropped, setup, ready]));
}

async function fillOnce(board: Board, deal: Deals): Promise<[Board, Filling]> {
  const dropped = rulesetOf(board).drop(board).board;

  const { gems, reasons } = await deal(dropped);
  const filled = fill(dropped, gems).board;
  return [
    filled,
    {
      filled: boardRows(filled),
      order: holesOf(dropped).map((cell) => cellName(board, cell)),
      ...(reasons.kind === 'gem-by-gem' && {
        odds: reasons.hands.at(0)?.odds,
        hands: reasons.hands,
      }),
      ...(reasons.kind === 'search' && { search: reasons }),
    },
  ];
}

function picture(board: Board): string {
  const rows = boardCells(board);
  const width = Math.max(...rows.flat().map((cell) => cell.length));
  const line = (cells: string[]): string => cells.map((cell) => cell.padEnd(width)).join(' ');
  const letters = rows[0].map((_, col) => columnName(col));
  return table([['', line(letters)], ...rows.map((row, i) => [`${i + 1}`, line(row)])], 0);
}

function describeFilling(filled: Board, { order, hands, search }: Filling): string {
  if (order.length === 0) return 'There are no holes to fill.\n';
  const parts = [`Filled, in the order ${order.join(' ')}:`, picture(filled)];
  if (hands) {
    const [{ gain, moves, odds }] = hands;
    const rows = odds.map((chance, gem) =>
      [`${gem} ${colorName(gem)}`, gain[gem], moves[gem], `${(100 * chance).toFixed(1)}%`].map(
        String,
      ),
    );
    parts.push(table([[`For ${order[0]}`, 'gain', 'moves', 'chance'], ...rows]));
  }
  if (search) {
    const { goal, nodes, exhaustive, finished, compared } = search;
    const extent = !finished
      ? 'the budget ran out'
      : exhaustive
        ? 'every fill'
        : 'a sample of fills';
    const rows = compared.map(({ gems, value }) => [
      gems.join('').padEnd(order.length, '.'),
      `${+value.toFixed(2)}`,
    ]);
    parts.push(`Searched for the ${goal.replace('-', ' ')}: ${nodes} boards, ${extent}.`);
    parts.push(table([['fill', 'value'], ...rows]));
  }
  return `${parts.join('\n\n')}\n`;
}
