import { expect, test } from 'vitest';
import { dealingOf, FAIR } from '../../core/dealers';
import { GAP, gridOf } from '../../core/engine';
import { shownStepsOf } from '../../core/explain/shownSteps';
import { cellName, makeBoardText, parseSwap } from '../../core/formats';
import { newGame, openingSteps, resolveMove } from '../../core/game';
import { boardOf } from '../../core/playback';
import { rulesetOf } from '../../core/rulesets';
import { signsOn } from '../../core/words';
import { arcadeBoard, arcadeGameOn, strewnBoard, strewnSetups } from '../../testing/arcade';
import NAMED from '../../testing/expected/arcade.json';
import { moveOn } from '../../testing/games';
import { runningAt } from './code/running';
import { ARCADE_PARTS, DIAGRAM, placeInDiagram } from './stepper/diagram';
import { narrate } from './stepper/narrate';
import { EVERY_CHAPTER, ARCADE_CHAPTER, TOUR_SEED } from './tour/chapters';

const JARGON = /\b(links?|runs?|hand|legal|layout|EV)\b/i;

/** A swap such as `c2-c3`, a bomb on a cell's number, or else the board coming to rest. */
function shownOn(text, deed = undefined, scoring = 'cascade') {
  const board = arcadeBoard(text);
  const action =
    typeof deed === 'string'
      ? { kind: 'swap', pair: parseSwap(board, deed) }
      : { kind: 'bomb', cell: deed };
  const steps =
    deed === undefined
      ? openingSteps({ seed: '1', rules: { ...board, scoring } }, board)
      : resolveMove({ seed: '1', scoring, board, movesMade: 0 }, action, FAIR).steps;
  return shownStepsOf(board, steps, false);
}

function named(name, scoring = undefined) {
  const { board, swap } = NAMED.find((each) => each.name === name);
  return shownOn(board, swap, scoring);
}

const ofKind = (shownSteps, kind) => shownSteps.filter(({ focus }) => focus.kind === kind);
const said = (shownSteps, kind, nth = 0) => narrate(ofKind(shownSteps, kind)[nth], FAIR).text;
const highlights = ({ focus, highlighted }) =>
  highlighted.map((cell) => cellName(focus.board, cell)).join(' ');

function litAt(shown, dealing = FAIR) {
  const { code, lit } = runningAt(shown, dealing);
  return lit.map((row) => code.split('\n')[row].trim()).join(' ');
}

test('a director’s fill shows the code that steers by the goal', () => {
  const [fill] = ofKind(shownOn(ARCADE_CHAPTER.board, ARCADE_CHAPTER.swap), 'fill');
  expect(litAt(fill, { ...dealingOf('weighted', 0.5), wants: {} })).toContain('wants.byColor');
});

test('the extra chapter tells each firing as its own step, and its lesson is true', () => {
  const shownSteps = shownOn(ARCADE_CHAPTER.board, ARCADE_CHAPTER.swap).slice(3, 8);
  expect(shownSteps.map((shown) => Object.values(narrate(shown, FAIR)).join(': '))).toEqual([
    'Match: The 4 reds from a3 are one match. Four in a row earn a stripe down, in c3.',
    'Fire: Set off by its match, the red stripe in a3 hits its row: 6 cells.',
    'Fire, wave 2: Set off by the red stripe in a3, the blue blast in f3 hits the 3 × 3 around it: 6 cells.',
    'Strike: 8 pieces clear, 1 stone cracks and 1 crate breaks. Round 1: 8 × 1 = 8 points.',
    'Forge: Before anything falls, a new special forms: the red stripe in c3.',
  ]);
  expect(shownSteps.map(highlights)).toEqual([
    'a3 b3 c3 d3',
    'a3 b3 c3 d3 e3 f3',
    'e2 f2 e3 f3 e4 f4',
    'a3 b3 c3 d3 e3 f3 e2 f2 e4 f4',
    'c3',
  ]);
  expect(shownSteps.map((shown) => placeInDiagram(shown).round)).toEqual([1, 1, 1, 1, 1]);
  expect(
    ARCADE_CHAPTER.guess.answer(
      moveOn(arcadeGameOn(ARCADE_CHAPTER.board, TOUR_SEED), ARCADE_CHAPTER.swap),
    ),
  ).toBe('8');
});

test.each([
  ['a column of four', 'match', 'Four in a column earn a stripe across, in d4.'],
  ['an L', 'match', 'Lines that cross earn a blast, in d4.'],
  ['five outranks a T', 'match', 'Five in a line earn a prism, in d4.'],
  ['a stripe fires', 'match', 'Three alone earn no special.'],
  ['a match with a lock earns nothing', 'match', 'With a lock in b4, it earns no special.'],
  [
    'stripe and stripe',
    'swap',
    'trade numbers and marks: c4 now holds 5h (purple), and d4 holds 4h (blue).',
  ],
  ['stripe and stripe', 'scan', 'But these two pieces combine, and need no match.'],
  ['stripe and stripe', 'combine', 'its row and its column: 19 cells.'],
  ['prism and plain', 'swap', 'd4 holds −2 (prism).'],
  ['prism and plain', 'combine', 'swapped with: 9 purples.'],
  ['prism and stripe', 'combine', '9 purples. First, 7 of them become stripes too.'],
  ['prism and stripe', 'fire', 'Set off by the combination'],
  ['prism and prism', 'combine', 'the whole board: 48 cells.'],
  ['a stripe crosses a gap', 'fire', 'hits its row: 6 cells.'],
  ['a lock takes the hit', 'clear', '2 pieces clear and 1 lock opens. Round 1: 2 × 1 = 2'],
  ['jelly stays with its cell', 'clear', 'and 2 jelly layers go.'],
  ['five in a row', 'forge', 'the prism in d4.'],
  ['gems fall past fixed cells', 'drop', 'passes behind the gap in b3, and lands in b4.'],
])('%s: the %s says “%s”', (name, kind, words) => {
  expect(said(named(name), kind)).toContain(words);
});

test('flat scoring pays a later link as it does the first', () => {
  expect(said(named('a column of four', 'flat'), 'clear')).toContain('Round 1: 4 × 1 = 4 points.');
  expect(said(named('a cascade earns a stripe', 'flat'), 'clear', 1)).toMatch(
    /Round 2: (\d+) × 1 = \1 points, for/,
  );
  expect(said(named('a cascade earns a stripe'), 'clear', 1)).toMatch(/Round 2: \d+ × 2 =/);
});

test('a link can clear nothing, drop nothing and fill nothing', () => {
  const shownSteps = shownOn('0k0k0k12/12345/23451/34512/45123');
  expect(['clear', 'drop', 'fill'].map((kind) => said(shownSteps, kind))).toEqual([
    '3 locks open. No piece is cleared, so round 1 has no points.',
    'No loose piece has a hole below it, so nothing falls.',
    'There is no hole, so nothing is dealt.',
  ]);
  expect(said(shownSteps, 'clear', 1)).toContain('Nobody made a move');
  expect(litAt(ofKind(shownSteps, 'clear')[0])).toBe("marks[cell] = 'plain';");
});

test('a bomb can set off a prism with no color left, or hit nothing at all', () => {
  const shownSteps = shownOn('ppx0_/xxx__/_____/_____/_____', 0);
  expect([
    said(shownSteps, 'start'),
    ...[0, 1, 2].map((nth) => said(shownSteps, 'fire', nth)),
  ]).toEqual([
    'A bomb is about to hit 4 cells. Press Next.',
    'The bomb on a1 hits the 3 × 3 around it: 4 cells.',
    'Set off by the bomb, the prism in a1 takes the commonest color left: 1 red.',
    'Set off by the bomb, the prism in b1 finds no color left to take, and hits nothing.',
  ]);
  expect(highlights(ofKind(shownSteps, 'fire')[2])).toBe('b1');
  expect(said(shownOn('p0___/_____/_____/_____/_____', 24), 'clear')).toContain('on nothing');
});

test('a prism’s stripe may find no plain gem to pass to', () => {
  expect(said(shownOn('p0h0k12/12345/23451/34512/45123', 'a1-b1'), 'combine')).toContain(
    '2 reds. Only a plain, loose gem could become a stripe, and there is none.',
  );
});

test('a fixed cell is refused before anything moves', () => {
  const shownSteps = shownOn('0kx123/12345/23451/34512/p5123', 'a1-b1');
  expect(shownSteps.map((shown) => narrate(shown, FAIR).text)).toEqual([
    'The locked red in a1 is asked to swap with the crate in b1. Press Next.',
    'Only loose pieces swap, and the locked red in a1 and the crate in b1 cannot move. It costs nothing.',
  ]);
  expect(shownSteps.map(highlights)).toEqual(['a1 b1', 'a1 b1']);
  expect(litAt(shownSteps[1])).toContain('immovable');
});

test('a dead board is reshuffled around what is fixed, or is stuck', () => {
  const dead = shownOn('xxx34/12345/23451/34512/45123');
  expect(said(dead, 'scan')).toContain('three gems of one color');
  expect(said(dead, 'reshuffle')).toContain('Only loose plain gems');
  expect(highlights(dead.at(-1))).not.toMatch(/[abc]1/);
  const stuck = shownOn('01___/_____/_____/_____/_____');
  expect(said(stuck, 'no-swap')).toContain('None makes a match or a combination');
  expect(said(stuck, 'stuck')).toContain('A game ends here.');
  expect(litAt(stuck.at(-1))).toContain("kind: 'stuck'");
});

test('the key names what is on the boards, and no more', () => {
  expect(
    signsOn([arcadeBoard(ARCADE_CHAPTER.board)])
      .flat()
      .join(' '),
  ).toBe('−4 crate −5 stone h stripe across b blast');
});

test('every step has its gems, its word, its lit lines and a sentence that a phone has room for', () => {
  const dealing = dealingOf('generous');
  const moves = strewnSetups(5).flatMap((setup, i) => {
    const { position } = newGame(setup);
    const { board } = position;
    const pairs = [rulesetOf(board).legalSwaps(board)[0], gridOf(board).pairs[i]];
    return [...pairs.map((pair) => ({ kind: 'swap', pair })), { kind: 'bomb', cell: i }].map(
      (action) => shownStepsOf(board, resolveMove(position, action, dealing).steps, i === 0),
    );
  });
  const settled = [1, 2, 3].map((seed) => shownOn(makeBoardText(strewnBoard(seed, 0.2))));
  const boxes = [...Object.values(DIAGRAM), ARCADE_PARTS.clear].flat();
  for (const shown of [
    ...moves,
    ...settled,
    ...NAMED.slice(0, 32).map(({ name }) => named(name)),
  ].flat()) {
    const { focus, frame, highlighted } = shown;
    const { title, text } = narrate(shown, dealing);
    expect(makeBoardText(boardOf(frame))).toBe(makeBoardText(focus.board));
    expect(`${title} ${text}`).toMatch(/^.{20,145}$/);
    expect(text).not.toMatch(/undefined|NaN|\b1 (cell|piece|point|gem)s/);
    expect(text).not.toMatch(JARGON);
    if (focus.kind === 'fire')
      expect(highlighted.map((cell) => focus.board.gems[cell])).not.toContain(GAP);
    const { running } = placeInDiagram(shown);
    if (!running) continue;
    expect(boxes).toContain(running);
    expect(title.toLowerCase()).toContain(running);
    expect(litAt(shown, dealing)).not.toBe('');
    expect(runningAt(shown, dealing).title + litAt(shown, dealing)).toContain(
      running === 'find' ? 'scan' : running,
    );
  }
});

test('the tour speaks a player’s words', () => {
  for (const { title, task, guess, watch, lesson } of EVERY_CHAPTER)
    expect([title, task, guess?.question, watch, lesson].join(' ')).not.toMatch(JARGON);
});
