import type { Panel } from '../../../components/explain/StepperLayout';
import type { Dealing } from '../../../core/dealers';
import { stepsOf, type RulesetName } from '../../../core/engine';
import { tallyMove, type Move } from '../../../core/game';
import type { StepperOptions } from '../stepper/useStepper';

export interface Guess {
  readonly question: string;
  readonly options: readonly string[];
  /** Worked out from the engine's steps, so that it is right for whatever the reader played. */
  readonly answer: (move: Move) => string;
}

export interface Chapter extends Pick<StepperOptions, 'opensOn' | 'until'> {
  readonly id: string;
  readonly title: string;
  readonly board: string;
  readonly ruleset?: RulesetName;
  /** The swap that shows the point. The first chapter has none: its gems are tapped. */
  readonly swap?: string;
  readonly dealing?: Dealing;
  readonly task: string;
  readonly guess?: Guess;
  /** Said at every step but the last, so it must be true of them all. */
  readonly watch?: string;
  readonly lesson: string;
  /** The panel that its words speak of. It opens with the swap. */
  readonly panel?: Panel;
}

export const TOUR_SEED = 'tour';

const yesOrNo = (holds: boolean): string => (holds ? 'Yes' : 'No');

const FOUR = '553533/005520/101131/043211/255150';
const STAIRS = '010340/533053/511543/135134/231143';

/** Where the rules end, and the dealer comes in. */
export const FIRST_RIGGED = 'dealer';

/** In order. On a phone, a card has room for about 140 characters. */
export const CHAPTERS: readonly Chapter[] = [
  {
    id: 'numbers',
    title: 'A gem is a number',
    board: FOUR,
    task: 'Tap any gem, and watch its number.',
    lesson: 'The game never sees a gem: every rule works on these numbers.',
  },
  {
    id: 'swap',
    title: 'Swap',
    board: FOUR,
    swap: 'c1-c2',
    opensOn: 'swap',
    until: 'swap',
    task: 'Swap the two marked gems: swipe one onto the other, or tap one and then the other.',
    lesson:
      'Two numbers trade places: the lit lines of code are all there is to it. Cells are named as in a spreadsheet: c1 is column c, row 1.',
    panel: 'code',
  },
  {
    id: 'swap-back',
    title: 'Swap first, ask later',
    board: FOUR,
    swap: 'b4-c4',
    task: 'Now try a swap that looks useless. Swap the marked gems.',
    guess: {
      question: 'It will line up nothing. Do the two numbers move at all?',
      options: ['Yes', 'No'],
      answer: ({ steps }) => yesOrNo(steps[0].kind === 'swap'),
    },
    watch: 'Press Next, and keep an eye on the two marked numbers.',
    lesson: 'The game swaps first, looks for three in a line, and swaps back if there are none.',
  },
  {
    id: 'scan',
    title: 'Find the matches',
    board: '123243/215441/301004/520342/130523',
    swap: 'b3-c3',
    dealing: { dealer: 'stingy', bias: 0 },
    task: 'Three or more alike in a line are a match. The marked swap makes two, in the shape of an L.',
    guess: {
      question: 'Three reds across, and three reds down. How many gems will clear?',
      options: ['3', '5', '6'],
      answer: ({ steps }) => String(stepsOf(steps, 'clear')[0].cells.length),
    },
    watch:
      'Press Next. “Smaller steps” shows the game counting along each line. This move has a blue plus in it, too.',
    lesson:
      'The game knows no shapes. It finds every match in every row and column, so an L and a plus just work.',
  },
  {
    id: 'clear',
    title: 'Clear',
    board: FOUR,
    swap: 'c1-c2',
    opensOn: 'scan',
    until: 'clear',
    task: 'Line up four purples with the marked swap.',
    guess: {
      question: 'These four match, and are about to vanish. What number will their cells hold?',
      options: ['0', '−1', 'None'],
      answer({ steps }) {
        const [{ board, cells }] = stepsOf(steps, 'clear');
        return String(board.gems[cells[0]]).replace('-', '−');
      },
    },
    lesson:
      'A cell must hold some number, and 0 already means red. So a hole is −1. Each cleared gem earns a point.',
  },
  {
    id: 'gravity',
    title: 'Drop',
    board: STAIRS,
    swap: 'c4-d4',
    opensOn: 'clear',
    until: 'drop',
    task: 'Make the marked swap, to open some holes.',
    guess: {
      question: 'Here are the holes. How many gems will fall?',
      options: ['2', '3', '5'],
      answer: ({ steps }) => String(stepsOf(steps, 'drop')[0].falls.length),
    },
    lesson:
      'There is no physics. Each number is copied down its column, past the holes. The bounce is only decoration.',
  },
  {
    id: 'cascade',
    title: 'Cascade',
    board: STAIRS,
    swap: 'a3-a4',
    task: 'Gems that fall can match by themselves, again and again: a cascade. Swap the two marked gems.',
    guess: {
      question: 'Three rounds of three gems are coming. How many points?',
      options: ['9', '18', '27'],
      answer: (move) => String(tallyMove(move).score),
    },
    watch: 'Keep pressing Next, and watch the numbers.',
    lesson:
      'That was a cascade, which the game calls a combo. Gems pay 1 point in its first round, then 2, then 3.',
  },
  {
    id: 'reshuffle',
    title: 'Reshuffle',
    board: '44123/21552/02001/43551/02344',
    swap: 'a3-b3',
    opensOn: 'fill',
    task: 'This little board has just one swap that makes a match. Play it.',
    guess: {
      question: 'The new gems are in. Look closely: does any swap still make a match?',
      options: ['Yes', 'No'],
      answer: ({ steps }) => yesOrNo(stepsOf(steps, 'reshuffle').length === 0),
    },
    lesson:
      'When no swap works, the game mixes the same gems until one does, with no match to score for free.',
  },
  {
    id: 'dealer',
    title: 'Who picks the next gem?',
    board: '403224/210032/510151/355044/100300',
    swap: 'b1-b2',
    dealing: { dealer: 'weighted', bias: 1 },
    opensOn: 'drop',
    task: 'So far the rules left no choice. But someone must pick each new gem: the dealer. Make the marked swap.',
    guess: {
      question: 'This dealer is secretly on your side. Will the new gems make a match?',
      options: ['Yes', 'No'],
      answer: (move) => yesOrNo(tallyMove(move).links > 1),
    },
    watch:
      'Press Next. At each fill, you see the chance that the dealer gave each color. Look for one that towers over the rest.',
    lesson: 'A combo, and no rule was broken. The dealer only planted gems that made a match.',
    panel: 'dealer',
  },
  {
    id: 'rigging',
    title: 'A dealer against you',
    board: FOUR,
    swap: 'e3-f3',
    dealing: { dealer: 'stingy', bias: 0 },
    opensOn: 'fill',
    task: 'A dealer can be against you, too. This one is Stingy. Make the marked swap.',
    watch:
      'With this dealer, a color that would match, or give you more swaps, has no chance at all. Press Next.',
    lesson: 'A dealer can take your combos or your swaps. Do real games do this?',
    panel: 'dealer',
  },
];

/** An optional chapter, which the tour offers at its end and does not count. */
export const ARCADE_CHAPTER: Chapter = {
  id: 'arcade',
  title: 'The arcade rules',
  ruleset: 'arcade',
  board: '123451/34012x/0h05034b/2132s5/451423',
  swap: 'c2-c3',
  opensOn: 'scan',
  until: 'forge',
  task: 'In an arcade game, a special gem is a letter beside a number, and a crate is a number below zero. Make the marked swap.',
  guess: {
    question:
      'Four reds line up, and one is a stripe, which hits its row. How many gems will clear?',
    options: ['4', '6', '8'],
    answer: ({ steps }) => String(stepsOf(steps, 'clear')[0].cells.length),
  },
  watch:
    'Press Next. A special that is hit fires, and can hit another. All the hits land at once, in the strike.',
  lesson:
    'The stripe set off the blast, and four in a row made a new stripe. Here one planted gem can be worth a lot.',
};

export const EVERY_CHAPTER = [...CHAPTERS, ARCADE_CHAPTER];
