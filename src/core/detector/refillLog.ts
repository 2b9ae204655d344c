import { HOLE, holesOf, legalSwaps, range, scan, swap, withGems } from '../engine';
import type { Board, Gem, Gems } from '../engine';
import { openHole, type DealtGem } from './dealtGems';
import { everyFill, fillOn, MOST_HOLES, sumsGivenOutcome } from './fills';
import { clearAndDrop, colorsOn, isSameBoard, viewOfHole } from './logBoard';
import { noSums, sumsOf } from './sums';
import { judgeLog, type DetailedVerdict, type WeighedMove } from './verdict';

/** A board with holes, and the same board filled. */
export interface Refill {
  readonly before: Board;
  readonly after: Board;
}

/**
 * Weighs any game, a refill for a move. Without `colors`, a fair dealer has those seen since the
 * chain of boards last broke, because a new level may have fewer.
 */
export function judgeRefills(refills: readonly Refill[], colors?: number): DetailedVerdict {
  const breaks = range(refills.length).filter(
    (row) => row > 0 && !follows(refills[row].before, refills[row - 1].after),
  );
  const incomplete = mayLackRefills(breaks, refills.length);
  const fresh = new Set(breaks);
  let palette: Gems = [];
  let previous = HOLE;

  const moves = refills.map((refill, row) => {
    const seen = [...(fresh.has(row) ? [] : palette), ...colorsOn(refill.before)];
    const known = colors ? range(colors) : paletteOf(seen);
    const weighed = (incomplete ? weighGivenOutcome : weighEachGem)(refill, known, previous);
    palette = paletteOf([...known, ...colorsOn(refill.after)]);
    previous = refill.after.gems[holesOf(refill.before).at(-1) ?? -1] ?? previous;
    return weighed;
  });
  const used = moves.filter(({ gems }) => gems > 0).length;
  return judgeLog(moves, { kind: 'refills', incomplete, used });
}

const paletteOf = (gems: Gems): Gems => [...new Set(gems)].sort((a, b) => a - b);

/** Whether a clear and a drop lead from one board to the next, after a swap if it was at rest. */
function follows(next: Board, last: Board): boolean {
  if (isSameBoard(next, last)) return true;
  const starts =
    scan(last).runs.length > 0 ? [last] : legalSwaps(last).map((pair) => swap(last, pair));
  return starts.some((start) => isSameBoard(clearAndDrop(start), next));
}

/**
 * A reshuffle breaks the chain too, so a few breaks are let pass: one row in 20, and 10 in all.
 * The share must also hold in any 60 rows, or a short stretch of a long log could lack its combos.
 */
export function mayLackRefills(breaks: readonly number[], rows: number): boolean {
  const isCrowded = breaks.some((row, i) => i >= 3 && row - breaks[i - 3] < 60);
  return breaks.length > Math.min(rows / 20, 10) || isCrowded;
}

function weighEachGem({ before, after }: Refill, known: Gems, last: Gem): WeighedMove {
  const gems = before.gems.slice();
  const filling = withGems(before, gems);
  const dealt: DealtGem[] = [];
  let [palette, previous] = [known, last];
  for (const cell of holesOf(before)) {
    const gem = after.gems[cell];
    // A color's first appearance says nothing, since nobody knew that it could come.
    if (palette.includes(gem)) {
      const view = viewOfHole(filling, cell, palette);
      dealt.push({ ...openHole(filling, cell, view, palette, previous), gem });
    } else if (gem >= 0) palette = paletteOf([...palette, gem]);
    gems[cell] = previous = gem;
  }
  return { gems: dealt.length, sums: sumsOf(dealt) };
}

function weighGivenOutcome({ before, after }: Refill, palette: Gems, previous: Gem): WeighedMove {
  const gems = holesOf(before).length;
  const fills = gems <= MOST_HOLES ? everyFill(before, palette, previous) : [];
  const fill = fillOn(after, fills);
  return fill ? { gems, sums: sumsGivenOutcome(fill, fills) } : { gems: 0, sums: noSums() };
}
