import { HOLE, range, standsInRun, stepsOf, type Gem, type Step, type StepOf } from '../engine';

/** A new gem that the dealer had a hand in. */
export interface RiggedGem {
  readonly kind: 'favored' | 'withheld';
  readonly fill: StepOf<'fill'>;
  /** Among the fill's spawns. */
  readonly index: number;
  /** The color that was favored, or the one that would have matched. */
  readonly color: Gem;
  /** That color's chance. A search has none. */
  readonly chance?: number;
}

/** Odds that are fair can be this far off, by rounding. */
const HAIR = 1e-9;

/** From the dealer's own reasons, so that a fair deal is never marked. */
export function riggedGemAt(fill: StepOf<'fill'>, index: number): RiggedGem | undefined {
  const { reasons, spawns, board } = fill;
  const { gem } = spawns[index];
  if (reasons.kind === 'search') {
    const matching = matchingColors(fill, index);
    const holdsBack =
      reasons.goal !== 'most-points' && matching.length > 0 && !matching.includes(gem);
    return {
      fill,
      index,
      kind: holdsBack ? 'withheld' : 'favored',
      color: holdsBack ? matching[0] : gem,
    };
  }
  if (reasons.kind !== 'gem-by-gem') return undefined;

  const { gain, odds } = reasons.hands[index];
  const fair = 1 / board.colors;
  const best = gain.indexOf(Math.max(...gain));
  if (gain[gem] === 0 && gain[best] > 0 && odds[best] < fair - HAIR) {
    return { fill, index, kind: 'withheld', color: best, chance: odds[best] };
  }
  return odds[gem] > fair + HAIR
    ? { fill, index, kind: 'favored', color: gem, chance: odds[gem] }
    : undefined;
}

/** The colors that would stand in a run in one hole, with the gems dealt before it in place. */
export function matchingColors({ board, spawns }: StepOf<'fill'>, index: number): Gem[] {
  const gems = board.gems.slice();
  for (const { cell } of spawns.slice(index)) gems[cell] = HOLE;
  const { cell } = spawns[index];
  return range(board.colors).filter((color) =>
    standsInRun({ ...board, gems: gems.with(cell, color) }, cell),
  );
}

/** Whether some color had other than a fair chance, whatever was then drawn. */
export const isTilted = ({ reasons, board }: StepOf<'fill'>): boolean =>
  reasons.kind === 'gem-by-gem' &&
  reasons.hands.some(({ odds }) => Math.max(...odds) > 1 / board.colors + HAIR);

export const riggedGemsIn = (steps: readonly Step[]): RiggedGem[] =>
  stepsOf(steps, 'fill').flatMap((fill) =>
    fill.spawns.flatMap((_, index) => riggedGemAt(fill, index) ?? []),
  );
