import type { ArcadeStep, Hit } from './arcadeSteps';
import type { Board, Cell, Swap } from './board';
import type { Reasons } from './deal';
import type { Drop } from './drop';
import type { Fill } from './fill';
import type { Reshuffle } from './reshuffle';
import type { Scan } from './scan';

/** A step says what changed, and carries the board that it left. */
export type Step =
  | { readonly kind: 'swap'; readonly board: Board; readonly pair: Swap }
  | {
      readonly kind: 'refuse';
      readonly board: Board;
      readonly pair: Swap;
      /** One of the two cannot move, so there was no swap to take back. */
      readonly immovable?: true;
    }
  | ({ readonly kind: 'scan'; readonly board: Board } & Scan)
  | {
      readonly kind: 'clear';
      readonly board: Board;
      readonly cells: readonly Cell[];
      readonly link: number;
      readonly points: number;
      /** Under the arcade rules, a hit does not always clear. */
      readonly hits?: readonly Hit[];
    }
  | ({ readonly kind: 'drop' } & Drop)
  | ({ readonly kind: 'fill'; readonly reasons: Reasons } & Fill)
  | ({ readonly kind: 'reshuffle' } & Reshuffle)
  | ArcadeStep;

export type StepOf<Kind extends Step['kind']> = Extract<
  Step,
  { kind: Kind }
>;

export function stepsOf<Kind extends Step['kind']>(
  steps: readonly Step[],
  kind: Kind,
): StepOf<Kind>[] {
  return steps.filter((step): step is StepOf<Kind> => step.kind === kind);
}

export const boardAfter = (steps: readonly Step[]): Board =>
  steps[steps.length - 1].board;
