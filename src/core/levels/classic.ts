import { parseGoal } from './goal';
import type { Level } from './level';

type Row = [name: string, cols: number, rows: number, colors: number, moves: number, goal: string];

/** Goals are tuned by simulation: see docs/results.md. */
const ROWS: readonly Row[] = [
  ['Quartz', 6, 6, 5, 12, '45'],
  ['Garnet', 6, 6, 5, 15, '7red'],
  ['Citrine', 7, 7, 5, 15, '80'],
  ['Jade', 7, 7, 6, 18, '9green'],
  ['Topaz', 8, 8, 6, 18, '90'],
  ['Amethyst', 6, 8, 6, 20, '10blue-9purple'],
  ['Peridot', 8, 8, 5, 16, '135'],
  ['Amber', 8, 7, 6, 22, '13orange-12yellow'],
  ['Pearl', 8, 8, 7, 24, '13white'],
  ['Opal', 9, 9, 6, 22, '160'],
  ['Diamond', 8, 8, 6, 30, '310'],
  ['Coral', 7, 7, 5, 18, '17red-17orange'],
  ['Onyx', 5, 5, 5, 20, '135'],
  ['Lapis', 7, 9, 6, 24, '21blue'],
  ['Zircon', 6, 6, 4, 14, '210'],
  ['Tourmaline', 9, 8, 6, 25, '18red-18green-18blue'],
  ['Moonstone', 9, 9, 7, 26, '170'],
  ['Emerald', 10, 10, 6, 24, '24green'],
  ['Sapphire', 8, 8, 7, 28, '18blue-18white'],
  ['Ruby', 10, 10, 6, 30, '345'],
];

const WALL = 11;

export const LEVELS: readonly Level[] = ROWS.map(
  ([name, cols, rows, colors, moveLimit, goal], i) => ({
    number: i + 1,
    name,
    rules: { cols, rows, colors, scoring: 'cascade' },
    moveLimit,
    goal: parseGoal(goal, colors),
    ...(i + 1 === WALL && { wall: true }),
  }),
);
