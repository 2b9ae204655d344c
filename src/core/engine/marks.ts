/** Whether a cell so many columns and rows away is hit. */
export type Area = (across: number, down: number) => boolean;

interface MarkRow {
  /** What follows the gem's number in a board's text. */
  readonly letter: string;
  /** Its name on a cell, in a key and on its brush. */
  readonly name: string;
}

interface SpecialRow extends MarkRow {
  /** The player's word for it, which two marks may share. */
  readonly noun: string;
  readonly area: Area;
  readonly areaName: string;
  /** What it counts as when it is swapped with another special. */
  readonly combinesAs: 'stripe' | 'blast';
  /** Beams at these angles, or a ring of this radius in cells. */
  readonly look: { beams: readonly number[] } | { ring: number };
  /** A zip from one pitch to another, or a boom of so many seconds. */
  readonly sound: { zip: readonly [number, number] } | { boom: number };
}

/**
 * Every mark that a gem can carry under the arcade rules. The rules, the
 * searches, a board's text, pictures, sounds and brushes all read this.
 */
export const MARKS = {
  plain: { letter: '', name: 'plain' },
  across: {
    letter: 'h',
    name: 'stripe across',
    noun: 'stripe',
    area: (_across, down) => down === 0,
    areaName: 'its row',
    combinesAs: 'stripe',
    look: { beams: [0] },
    sound: { zip: [600, 2200] },
  },
  down: {
    letter: 'v',
    name: 'stripe down',
    noun: 'stripe',
    area: (across: number) => across === 0,
    areaName: 'its column',
    combinesAs: 'stripe',
    look: { beams: [90] },
    sound: { zip: [2000, 500] },
  },
  blast: {
    letter: 'b',
    name: 'blast',
    noun: 'blast',
    area: (across, down) => across <= 1 && down <= 1,
    areaName: 'the 3 × 3 around it',
    combinesAs: 'blast',
    look: { ring: 1.9 },
    sound: { boom: 0.45 },
  },
  lock: { letter: 'k', name: 'lock' },
} as const satisfies Record<string, MarkRow | SpecialRow>;

export type Mark = keyof typeof MARKS;

/** A mark that fires when its gem is hit. */
export type SpecialMark = Exclude<Mark, 'plain' | 'lock'>;

/** A prism has no color, so it is a number of its own and no mark. */
export type Special = SpecialMark | 'prism';

export const everyMark = (): Mark[] => Object.keys(MARKS) as Mark[];

export const isSpecialMark = (name: string): name is SpecialMark =>
  name !== 'plain' && name !== 'lock' && name in MARKS;

export const specialMarks = (): SpecialMark[] =>
  everyMark().filter(isSpecialMark);

export const markLetters = (): string =>
  everyMark()
    .map((mark) => MARKS[mark].letter)
    .join('');

/** The angles of a special mark's beams. Whatever else has none. */
export function beamsOf(name: string): readonly number[] {
  const look = isSpecialMark(name) && MARKS[name].look;
  return look && 'beams' in look ? look.beams : [];
}

/** The radius of a special mark's ring. Whatever else has 0. */
export function ringOf(name: string): number {
  const look = isSpecialMark(name) && MARKS[name].look;
  return look && 'ring' in look ? look.ring : 0;
}
