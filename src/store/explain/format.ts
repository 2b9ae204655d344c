import * as v from 'valibot';
import { CANVAS, type Painting } from '../../core/editor/painting';
import { everyMark, HOLE, LIMITS, STONE } from '../../core/engine';
import type { Address } from '../../core/formats';
import type { StoredFormat } from '../../platform/storage/format';

export interface TourPlace {
  /** The id of the chapter that was last open. */
  readonly chapter?: string;
}

export const tourFormat: StoredFormat<TourPlace> = {
  name: 'tour',
  label: 'Your place in the tour',
  version: 1,
  schema: v.object({ chapter: v.optional(v.string()) }),
};

export interface KeptPainting extends Painting {
  /** The address of the stepper in which it is being painted. */
  readonly params: Address['params'];
  /** What was typed since the last stroke, which need not be a board yet. */
  readonly typed?: string;
}

export interface SavedPainting {
  readonly painting?: KeptPainting;
}

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const layer = <T>(cell: v.GenericSchema<T>): v.GenericSchema<T[]> =>
  v.pipe(v.array(cell), v.length(CANVAS.cols * CANVAS.rows));

export const paintingSchema = v.object({
  shape: v.object({
    cols: within(LIMITS.cols),
    rows: within(LIMITS.rows),
    colors: within(LIMITS.colors),
    ruleset: v.optional(v.literal('arcade')),
  }),
  canvas: layer(within({ min: STONE, max: LIMITS.colors.max - 1 })),
  marks: v.optional(layer(v.picklist(everyMark()))),
  jelly: v.optional(layer(within({ min: 0, max: 2 }))),
});

const painting = v.object({
  params: v.record(v.string(), v.string()),
  ...paintingSchema.entries,
  typed: v.optional(v.string()),
});

const hasArcade = ({ shape, canvas, marks, jelly }: Painting): boolean =>
  Boolean(shape.ruleset ?? marks ?? jelly) || canvas.some((gem) => gem < HOLE);

export const paintingFormat: StoredFormat<SavedPainting> = {
  name: 'painting',
  label: 'Your painted board',
  version: 2,
  versionFor: ({ painting }) => (painting && hasArcade(painting) ? 2 : 1),
  schema: v.object({ painting: v.optional(painting) }),
};
