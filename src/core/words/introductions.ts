import {
  CRATE,
  gridOf,
  isSpecialMark,
  MARKS,
  PRISM,
  STONE,
  type Board,
  type Cell,
} from '../engine';

/** Each special and blocker in one line, in the order in which they are explained. */
export const INTRODUCTIONS = {
  stripe: 'A stripe! Match it, and it clears a whole line, the way it points.',
  blast: 'A blast! Match it, and it clears the gems all around it.',
  prism: 'A prism! Swap it with any gem to clear every gem of that color.',
  combination: 'Two specials side by side! Swap them for something bigger.',
  jelly: 'Jelly lies under the gems. Each gem cleared on it takes one layer.',
  lock: 'A locked gem cannot move. Match it to set it free.',
  crate: 'A crate blocks its cell. Make a match beside it to break it.',
  stone: 'A stone takes two hits: a match beside it turns it into a crate.',
} as const;

export type IntroductionName = keyof typeof INTRODUCTIONS;

/** The first thing on a board that the player has not met, and a cell that shows it. */
export function nextIntroductionOn(
  board: Board,
  met: readonly string[],
): { name: IntroductionName; cell: Cell } | undefined {
  const { gems, marks, jelly } = board;
  if (!marks) return undefined;
  const specialAt = (cell: Cell): IntroductionName | undefined => {
    const mark = marks[cell];
    return isSpecialMark(mark) ? MARKS[mark].noun : gems[cell] === PRISM ? 'prism' : undefined;
  };
  const others: Partial<Record<IntroductionName, (cell: Cell) => boolean>> = {
    combination: (cell) =>
      gridOf(board).pairs.some((pair) => pair[0] === cell && pair.every(specialAt)),
    jelly: (cell) => Boolean(jelly?.[cell]),
    lock: (cell) => marks[cell] === 'lock',
    crate: (cell) => gems[cell] === CRATE,
    stone: (cell) => gems[cell] === STONE,
  };
  for (const name of Object.keys(INTRODUCTIONS) as IntroductionName[]) {
    const shows = others[name] ?? ((cell: Cell) => specialAt(cell) === name);
    const cell = met.includes(name) ? -1 : gems.findIndex((_, at) => shows(at));
    if (cell >= 0) return { name, cell };
  }
  return undefined;
}
