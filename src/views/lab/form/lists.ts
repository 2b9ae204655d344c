import { BOT_NAMES, BOTS } from '../../../core/bots';
import { DEALER_NAMES, DEALERS } from '../../../core/dealers';
import { RULESET_NAMES } from '../../../core/engine';
import { DIRECTOR_NAMES, DIRECTORS } from '../../../core/levels';
import { capitalized, signed } from '../../../core/words';
import type { FieldName } from './formState';

/** A setting that is picked from a row of chips. */
export interface List {
  readonly label: string;
  readonly values: readonly (string | number)[];
  /** What a value is called, if not by its own text. */
  readonly name?: (value: string) => string;
  /** Others can be typed in. */
  readonly open?: boolean;
  /** What applies while nothing is picked, outside a level. */
  readonly otherwise?: string;
}

const titleIn =
  (all: Partial<Record<string, { readonly title: string }>>) =>
  (value: string): string =>
    all[value]?.title ?? value;

const SIDES = [5, 6, 7, 8, 9, 10];

export const LISTS: Partial<Record<FieldName, List>> = {
  dealer: { label: 'Dealers', values: DEALER_NAMES, name: titleIn(DEALERS) },
  bias: {
    label: 'Bias',
    values: [-1, -0.5, 0, 0.5, 1],
    name: (value) => (Number.isNaN(Number(value)) ? value : signed(Number(value))),
    open: true,
  },
  director: { label: 'Directors', values: DIRECTOR_NAMES, name: titleIn(DIRECTORS) },
  bot: { label: 'Bots', values: BOT_NAMES, name: titleIn(BOTS) },
  ruleset: { label: 'Rules', values: RULESET_NAMES, name: capitalized },
  goal: {
    label: 'Goals',
    values: [300, '20red', '20red-20blue'],
    name: (value) =>
      value
        .replace(/\d+(?=$|\s*[-+&])/g, '$& points')
        .replace(/\d(?=[a-z])/g, '$& ')
        .replace(/(?<=\w)-/g, ', '),
    open: true,
  },
  moves: { label: 'Moves', values: [10, 15, 20, 25, 30, 40], open: true, otherwise: '30' },
  size: { label: 'Size', values: SIDES, name: (side) => `${side} × ${side}`, otherwise: '8 × 8' },
  colors: { label: 'Colors', values: [4, 5, 6, 7], otherwise: '6' },
  scoring: {
    label: 'Scoring',
    values: ['cascade', 'flat'],
    name: capitalized,
    otherwise: 'cascade',
  },
  cols: { label: 'Columns', values: SIDES, otherwise: 'the size' },
  rows: { label: 'Rows', values: SIDES, otherwise: 'the size' },
};
