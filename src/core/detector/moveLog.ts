import { areNeighbors, colOf, HOLE, holesOf, range, scan, swap } from '../engine';
import type { Board, Cells, Gems, Size, Swap } from '../engine';
import { cellName, InputError, parseCell, quoted } from '../formats';
import { everyFill, fillOn, meanRatios, sumsGivenOutcome, type Fill } from './fills';
import { clearAndDrop, colorsOn, hasSquareAt, isSameSize, logBoardText } from './logBoard';
import { countColors, withErrorPrefix, OTHER, parseLogBoard, stepsBetween } from './logBoard';
import { addExample, addUp, noSums, type Sums } from './sums';
import { PRIORS, TRAIT_NAMES } from './suspects';
import { judgeLog, type DetailedVerdict, type WeighedMove } from './verdict';

// The rules of the game behind a log of moves are unknown, so only plain moves are weighed: those
// that leave three holes in any match-3. Which moves those are is decided before looking ahead.

/** A board at rest and the swap made on it, if that was seen. */
export interface LoggedMove {
  readonly board: Board;
  readonly swap?: Swap;
}

/** From a row of a log. An empty swap was not seen. */
export function parseMove(text: string, swap: string, colors?: number): LoggedMove {
  if (!text) throw new InputError('board is empty.');
  const board = withErrorPrefix('in board: ', () => parseLogBoard(text, colors));
  const hole = board.gems.indexOf(HOLE);
  if (hole >= 0) {
    throw new InputError(
      `board has a hole, in ${cellName(board, hole)}. Log it at rest, with _ for a gap.`,
    );
  }
  return swap ? { board, swap: swapOf(board, swap) } : { board };
}

function swapOf(size: Size, text: string): Swap {
  const cells = /^([a-z]\d+)\W*([a-z]\d+)$/i.exec(text)?.slice(1);
  const [a, b] = cells?.map((name) => parseCell(size, name)) ?? [];
  if (cells && areNeighbors(size, [a, b])) return [a, b];
  throw new InputError(`${quoted(text)} is not a swap. Name two neighbors, such as c4-d4.`);
}

/** A plain move: its board once the gems have dropped, and what the next board shows. */
interface PlainMove {
  readonly dropped: Board;
  /** Unless it cannot be trusted. */
  readonly next?: Board;
}

/** Over this share of unseen outcomes, a log may have lost just the moves that cascade. */
const MOST_UNSEEN = 1 / 20;

/** Without `colors`, a fair dealer has those that the board has three of: fewer may be a misreading. */
export function judgeMoves(rows: readonly LoggedMove[], colors?: number): DetailedVerdict {
  const made = rows.slice(0, -1);
  const tried = new Set<string>();
  const plain = made.map((move, i): PlainMove | undefined => {
    // A level that is played again may deal the same gems again.
    const key = `${logBoardText(move.board)} ${move.swap?.toSorted().join()}`;
    const dropped = tried.has(key) ? undefined : droppedIfPlain(move);
    tried.add(key);
    const next = rows[i + 1].board;
    return dropped && (isReadable(dropped, next) ? { dropped, next } : { dropped });
  });

  const outcomes = plain.filter((move) => move !== undefined);
  const used = outcomes.filter(({ next }) => next).length;
  const unseen =
    made.filter((move) => !move.swap).length / (made.length || 1) +
    (outcomes.length - used) / (outcomes.length || 1);
  const incomplete = unseen > MOST_UNSEEN;

  const moves = plain.map((move, i): WeighedMove => {
    if (!move?.next) return { gems: 0, sums: noSums() };
    const { board } = rows[i];
    const [seen, counts] = [colorsOn(board), countColors(board)];
    const palette = colors ? range(colors) : seen.filter((color) => counts[color] >= 3);
    const isKnown = !board.gems.includes(OTHER) && seen.every((color) => palette.includes(color));
    return weighMove(move.dropped, move.next, palette, isKnown && !incomplete);
  });
  return judgeLog(moves, { kind: 'moves', incomplete, used });
}

function droppedIfPlain({ board, swap: pair }: LoggedMove): Board | undefined {
  if (!pair) return undefined;
  const swapped = swap(board, pair);
  const { runs } = scan(swapped);
  const [run] = runs;
  if (runs.length !== 1 || run.length !== 3 || hasSquareAt(swapped, pair)) return undefined;
  if (!pair.some((cell) => run.includes(cell))) return undefined;

  const cells = range(board.gems.length);
  const above = cells.filter((cell) =>
    run.some((each) => cell <= each && colOf(board, cell) === colOf(board, each)),
  );
  const touching = cells.filter((cell) => run.some((each) => stepsBetween(board, cell, each) <= 1));
  if (above.some((cell) => swapped.gems[cell] < 0)) return undefined;
  if (touching.some((cell) => swapped.gems[cell] === OTHER)) return undefined;

  const dropped = clearAndDrop(swapped);
  return scan(dropped).runs.length > 0 || hasSquareAt(dropped, above) ? undefined : dropped;
}

/** The cells that are no holes, and yet differ on the next board. */
const changesTo = (dropped: Board, next: Board): Cells =>
  range(dropped.gems.length).filter(
    (cell) => dropped.gems[cell] !== HOLE && dropped.gems[cell] !== next.gems[cell],
  );

/** A cascade starts at the holes, so a change only far from them is a misreading. */
function isReadable(dropped: Board, next: Board): boolean {
  if (!isSameSize(dropped, next)) return false;
  const [holes, changes] = [holesOf(dropped), changesTo(dropped, next)];
  return changes.length === 0
    ? holes.every((hole) => next.gems[hole] >= 0)
    : changes.some((cell) => holes.some((hole) => stepsBetween(dropped, cell, hole) < 3));
}

function weighMove(dropped: Board, next: Board, palette: Gems, countsCombos: boolean): WeighedMove {
  const isUntouched = changesTo(dropped, next).length === 0;
  const fills = isUntouched || countsCombos ? everyFill(dropped, palette) : [];
  const fill = fillOn(next, fills);
  const quiet = isUntouched && fill?.outcome === 'quiet' ? fill : undefined;
  const parts = quiet ? [sumsGivenOutcome(quiet, fills)] : [];
  // A gem from beyond the palette says nothing either way.
  if (countsCombos && (fill || !isUntouched)) parts.push(sumsOfMore(fills, !quiet));
  return { gems: quiet?.dealt.length ?? 0, sums: addUp(parts) };
}

/** Three alike that clear only themselves, so that the same holes are dealt again, unseen. */
const isRepeat = ({ gain, dealt }: Fill): boolean =>
  gain === 3 && dealt.every(({ gem }) => gem === dealt[0].gem);

const RUNS = TRAIT_NAMES.indexOf('runs');

/**
 * The evidence of whether more happened than a quiet fill. A skipped move or a misread cell looks
 * like more, and a reader tends to lose the moves that cascade. So each suspect is compared with the
 * chance nearest its own that a fair game could show through those faults.
 */
function sumsOfMore(fills: readonly Fill[], happened: boolean): Sums {
  const sums = noSums();
  const [quiet, repeats] = [fills.filter((f) => f.outcome === 'quiet'), fills.filter(isRepeat)];
  if (quiet.length === 0) return sums;
  // A repeat starts the deal over, so only the other fills decide between quiet and more.
  const chanceOfMore = (ofQuiet: number, ofRepeat: number): number =>
    ofQuiet > 0 ? Math.max(0, 1 - ofQuiet / (1 - ofRepeat)) : 1;
  const fair = chanceOfMore(quiet.length / fills.length, repeats.length / fills.length);
  const ofRepeat = meanRatios(repeats, fills.length);

  meanRatios(quiet, fills.length).forEach((ofQuiet, i) => {
    const own = chanceOfMore(ofQuiet, ofRepeat[i]);
    const nearest = Math.min(Math.max(own, 0.7 * fair), fair + (1 - fair) / 8);
    const example = i - PRIORS.length;
    if (own === nearest) return;
    if (example < 0)
      sums.logs[i] = Math.log10(happened ? own / nearest : (1 - own) / (1 - nearest));
    else addExample(sums, example, [own, 1 - own], [nearest, 1 - nearest]);
  });
  [sums.holes[RUNS], sums.hits[RUNS], sums.evenHits[RUNS]] = [1, Number(happened), fair];
  return sums;
}
