import type { Dealing } from '../../../core/dealers';
import { stepsOf } from '../../../core/engine';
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
  /** The swap that shows the point. The first chapter has none: its gems are tapped. */
  readonly swap?: string;
  readonly dealing?: Dealing;
  readonly task: string;
  readonly guess?: Guess;
  /** Said while the reader steps. */
  readonly watch?: string;
  readonly lesson: string;
}

export const TOUR_SEED = 'tour';

const yesOrNo = (holds: boolean): string => (holds ? 'Yes' : 'No');

const FOUR = '553533/005520/101131/043211/255150';
const STAIRS = '010340/533053/511543/135134/231143';

export const CHAPTERS: readonly Chapter[] = [
  {
    id: 'numbers',
    title: 'A gem is a number',
    board: FOUR,
    task: 'Both grids show the same board. Tap any gem, and watch its twin among the numbers.',
    lesson:
      'You added 1 to a number, and the picture followed. Red is 0, orange is 1, and so on. The game never sees a gem: every rule works on these numbers.',
  },
  {
    id: 'swap',
    title: 'The swap',
    board: FOUR,
    swap: 'c1-c2',
    opensOn: 'swap',
    until: 'swap',
    task: 'Swap the two marked gems: swipe one onto the other, or tap one and then the other.',
    lesson:
      'That is all a swap is: two numbers trade places. Cells are named as in a spreadsheet, so c1 is column c, row 1.',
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
    lesson:
      'The game swaps first, looks for three in a line, and swaps back if there are none. The code that finds matches is also the judge of your move.',
  },
  {
    id: 'scan',
    title: 'The scan',
    board: '123243/215441/301004/520342/130523',
    swap: 'b3-c3',
    dealing: { dealer: 'stingy', bias: 0 },
    task: 'Three or more alike in a line are a run. The marked swap makes two runs, in the shape of an L.',
    guess: {
      question: 'Three reds across, and three reds down. How many gems will the scan flag?',
      options: ['3', '5', '6'],
      answer: ({ steps }) => String(stepsOf(steps, 'clear')[0].cells.length),
    },
    watch:
      'Press Next. “Finer” shows the scan counting along each line. Keep going: a blue plus is on its way.',
    lesson:
      'The scan knows no shapes. It counts along each row and column, and flags every run. A gem flagged twice is still one gem, so an L and a plus just work.',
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
      question: 'These four are flagged, and about to vanish. What number will their cells hold?',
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
    title: 'Gravity',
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
      'There is no physics. Each number is copied down its column, past the holes beneath it. The bounce is only decoration.',
  },
  {
    id: 'cascade',
    title: 'The cascade',
    board: STAIRS,
    swap: 'a3-a4',
    task: 'Gems that fall can line up by themselves. Make the marked swap.',
    guess: {
      question:
        'This swap sets off three clears in a row, of three gems each. How many points is that?',
      options: ['9', '18', '27'],
      answer: (move) => String(tallyMove(move).score),
    },
    watch: 'Press Next, or Play. Watch the little diagram go round: drop, fill, remove, and again.',
    lesson:
      'After each fill, the game just scans again. Each clear is a link, and a gem is worth its link’s number: 1 point, then 2, then 3. Two links or more are a combo.',
  },
  {
    id: 'reshuffle',
    title: 'Always a move, never a freebie',
    board: '44123/21552/02001/43551/02344',
    swap: 'a3-b3',
    opensOn: 'fill',
    task: 'This little board has just one legal swap. Play it.',
    guess: {
      question: 'The new gems are in. Look closely: is there any legal swap left?',
      options: ['Yes', 'No'],
      answer: ({ steps }) => yesOrNo(stepsOf(steps, 'reshuffle').length === 0),
    },
    lesson:
      'After every move the game tries each swap in secret. If none works, it shuffles the same gems until there is a swap to make, and no run to score for free.',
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
      question: 'This dealer is secretly on your side. Will the new gems make a run?',
      options: ['Yes', 'No'],
      answer: (move) => yesOrNo(tallyMove(move).links > 1),
    },
    watch:
      'Press Next once, then look at “The dealer’s hand”: one color is far likelier than the rest.',
    lesson:
      'It felt like luck, and no rule was broken. The dealer only tried each color, and favored the one that made a run. Try dealing this move again with another dealer.',
  },
  {
    id: 'rigging',
    title: 'Fewer moves, or fewer combos?',
    board: FOUR,
    swap: 'e3-f3',
    dealing: { dealer: 'stingy', bias: 0 },
    opensOn: 'fill',
    task: 'A dealer can be against you, too. This one is Stingy. Make the marked swap.',
    watch:
      'In “The dealer’s hand”, a color that makes a run or adds swaps has no chance at all. Press Next.',
    lesson:
      'There are two ways to starve a player, as the table shows. Weighted −1 takes away only combos: you have as many swaps as ever, and just feel unlucky. Stingy takes the swaps as well.',
  },
];
