import { dealingOf, type BuiltInDealing, type Dealing } from '../dealers';
import { flaggedCells, flagsOf, GAP, HOLE, gridOf, nextIsAlike, withGems } from '../engine';
import type { Board, Cell, Reasons, Run, Step, StepOf, Swap } from '../engine';
import { applyDiff, atRest, diffOf, sceneOf, type Diff, type Frame } from '../playback';

/** What a reader looks at: a step of the engine, a part of one, or the steps around them. */
export type Focus =
  | Step
  | {
      readonly kind: 'start';
      readonly board: Board;
      readonly pair?: Swap;
      /** The cells that a bomb is about to hit. */
      readonly blast?: readonly Cell[];
    }
  | {
      readonly kind: 'line';
      readonly board: Board;
      /** Rows come first, then columns. */
      readonly index: number;
      /** The run counter at each cell of the line. */
      readonly counts: readonly number[];
      readonly runs: readonly Run[];
      /** The flags so far. */
      readonly flags: readonly boolean[];
    }
  | {
      readonly kind: 'gem';
      readonly board: Board;
      readonly fill: StepOf<'fill'>;
      readonly index: number;
    }
  /** The finding that leads to a reshuffle, or to the end of the game. */
  | { readonly kind: 'no-swap'; readonly board: Board };

export interface ShownStep {
  readonly focus: Focus;
  /** The same for a step and its finer parts, and rising, so that a reader keeps their place. */
  readonly place: number;
  /** How many clears there have been. */
  readonly links: number;
  /** The engine's steps before this one, and the one after. */
  readonly earlier: readonly Step[];
  readonly next?: Step;
  /** The gems, with the motion that leads here from the step before. */
  readonly frame: Frame;
  /** The cells that this step changed, or is about. */
  readonly highlighted: readonly Cell[];
}

/** Slower than in play, to be followed by eye. */
const SPEED = 0.6;

/** Unfolds the engine's steps. `fine` follows each scan line by line, and each fill gem by gem. */
export function shownStepsOf(start: Board, steps: readonly Step[], fine: boolean): ShownStep[] {
  const [first] = steps;
  const opening: Focus = {
    kind: 'start',
    board: start,
    pair: first?.kind === 'swap' || first?.kind === 'refuse' ? first.pair : undefined,
    blast: first?.kind === 'clear' || first?.kind === 'fire' ? reachOf(first) : undefined,
  };
  const groups = [
    { group: [opening], earlier: [], next: first },
    ...steps.flatMap((step, i) => {
      const [earlier, next] = [steps.slice(0, i), steps.at(i + 1)];
      return groupsOf(step, next, fine).map((group) => ({ group, earlier, next }));
    }),
  ];

  let frame: Frame = { ...sceneOf(start), score: 0, speed: SPEED };
  let links = 0;
  return groups.flatMap(({ group, earlier, next }, place) =>
    group.map((focus) => {
      const diff = diffFor(focus);
      const score = frame.score + (focus.kind === 'clear' ? focus.points : 0);
      if (focus.kind === 'clear') links += 1;
      frame = { ...frame, ...(diff ? applyDiff(frame, diff) : atRest(frame)), score };
      return { focus, place, links, earlier, next, frame, highlighted: highlightsOf(focus) };
    }),
  );
}

function groupsOf(step: Step, next: Step | undefined, fine: boolean): Focus[][] {
  if (step.kind === 'fill') return [fine && step.spawns.length > 0 ? gemsOf(step) : [step]];
  if (step.kind !== 'scan') return [[step]];
  const scan = fine ? [...linesOf(step), step] : [step];
  const isDead = next?.kind === 'reshuffle' || next?.kind === 'stuck';
  return isDead ? [scan, [{ kind: 'no-swap', board: step.board }]] : [scan];
}

function linesOf({ board, runs: found }: StepOf<'scan'>): Focus[] {
  const seen: Run[] = [];
  return gridOf(board).lines.map((line, index) => {
    let count = 0;
    const counts = line.map(
      (_, i) => (count = i > 0 && nextIsAlike(board, line, i - 1) ? count + 1 : 1),
    );
    const runs = found.filter((run) => run.every((cell) => line.includes(cell)));
    seen.push(...runs);
    return { kind: 'line', board, index, counts, runs, flags: flagsOf(board, seen) };
  });
}

function gemsOf(fill: StepOf<'fill'>): Focus[] {
  return fill.spawns.map((_, index) => {
    const later = fill.spawns.slice(index + 1).map(({ cell }) => cell);
    const gems = fill.board.gems.map((gem, cell) => (later.includes(cell) ? HOLE : gem));
    return { kind: 'gem', board: withGems(fill.board, gems), fill, index };
  });
}

function diffFor(focus: Focus): Diff | null {
  if (focus.kind === 'start' || focus.kind === 'line' || focus.kind === 'no-swap') return null;
  if (focus.kind !== 'gem') return diffOf(focus);
  return diffOf({ ...focus.fill, spawns: [focus.fill.spawns[focus.index]] });
}

/** The cells that a step reaches. A gap is no part of the board. */
export const reachOf = ({ board, cells }: StepOf<'clear' | 'combine' | 'fire'>): Cell[] =>
  cells.filter((cell) => board.gems[cell] !== GAP);

function highlightsOf(focus: Focus): readonly Cell[] {
  switch (focus.kind) {
    case 'start':
      return focus.pair ?? focus.blast ?? [];
    case 'swap':
    case 'refuse':
      return focus.pair;
    case 'line':
      return gridOf(focus.board).lines[focus.index];
    case 'scan':
      return flaggedCells(focus.flags);
    case 'clear':
      return focus.hits?.map(({ cell }) => cell) ?? focus.cells;
    case 'drop':
      return focus.falls.map(({ to }) => to);
    case 'fill':
      return focus.spawns.map(({ cell }) => cell);
    case 'gem':
      return [focus.fill.spawns[focus.index].cell];
    case 'match':
      return focus.matches.flatMap(({ cells }) => cells);
    case 'combine':
      return reachOf(focus);
    case 'fire':
      return focus.special === 'prism' ? [focus.source, ...focus.cells] : reachOf(focus);
    case 'forge':
      return focus.forged.map(({ cell }) => cell);
    case 'stuck':
    case 'no-swap':
      return [];
    case 'reshuffle':
      return focus.sources.flatMap((source, cell) =>
        source === cell && !focus.recolored.includes(cell) ? [] : [cell],
      );
  }
}

/** Who really chose a fill's gems: a dealer that searches hands some fills to a simpler one. */
export function dealerOf<Chosen extends Dealing>(
  reasons: Reasons,
  hired: Chosen,
): Chosen | BuiltInDealing {
  if (reasons.kind !== 'gem-by-gem' || !reasons.insteadOfSearch) return hired;
  if (reasons.insteadOfSearch === 'by-chance') return dealingOf('fair');
  return dealingOf(hired.bias > 0 ? 'generous' : 'stingy');
}
