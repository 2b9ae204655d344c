import { LIMITS, range } from '../../core/engine';

const LABELS = { cols: 'Columns', rows: 'Rows', colors: 'Colors' };

/** The three numbers that shape a board, each with the values that it may take. */
export const SHAPE_FIELDS = (['cols', 'rows', 'colors'] as const).map((name) => ({
  name,
  label: LABELS[name],
  counts: range(LIMITS[name].max + 1).slice(LIMITS[name].min),
}));
