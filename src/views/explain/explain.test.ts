import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEALER_NAMES, dealingOf, FAIR } from '../../core/dealers';
import { holesOf, moveContext, playSwap, randomStream, stepsOf } from '../../core/engine';
import { dealerOf, shownStepsOf } from '../../core/explain/shownSteps';
import { cellName, makeBoardText } from '../../core/formats';
import { resolveMove } from '../../core/game';
import { CHAIN, ELL, TOP } from '../../testing/boards';
import { gameOn, moveOn } from '../../testing/games';
import { linesStarting } from './code/listings';
import { runningAt } from './code/running';
import { RULES } from './code/sources';
import { DIAGRAM, diagramFor, placeInDiagram } from './stepper/diagram';
import { narrate } from './stepper/narrate';
import { CHAPTERS, TOUR_SEED } from './tour/chapters';

const moveOfChapter = ({ board, swap, dealing }) => moveOn(gameOn(board, TOUR_SEED), swap, dealing);
const stepsOfChapter = (chapter) => moveOfChapter(chapter).steps;
const chapterCalled = (id) => CHAPTERS.find((chapter) => chapter.id === id);

test('each chapter’s board is at rest, and its swap gives the answer that its lesson explains', () => {
  for (const { board } of CHAPTERS) expect(makeBoardText(gameOn(board).start)).toBe(board);
  const answers = CHAPTERS.filter(({ guess }) => guess).map((chapter) => {
    const answer = chapter.guess.answer(moveOfChapter(chapter));
    expect(chapter.guess.options).toContain(answer);
    return `${chapter.id} ${answer}`;
  });
  expect(answers.join(', ')).toBe(
    'swap-back Yes, scan 5, clear −1, gravity 2, cascade 18, reshuffle No, dealer Yes',
  );
  expect(stepsOfChapter(chapterCalled('swap-back')).at(-1).kind).toBe('refuse');
});

test('the chapter on the scan shows an L, and then a plus', () => {
  const shapes = stepsOf(stepsOfChapter(chapterCalled('scan')), 'clear').map(({ board, cells }) =>
    cells.map((cell) => cellName(board, cell)).join(' '),
  );
  expect(shapes).toEqual(['c3 d3 e3 c4 c5', 'e2 d3 e3 f3 e4']);
});

test('the sentences are about this board', () => {
  const game = gameOn(ELL);
  const shownSteps = shownStepsOf(game.start, moveOn(game, 'c2-c3').steps, false);
  expect(shownSteps.slice(2, 4).map((shown) => narrate(shown, FAIR).text)).toEqual([
    'Row 3 has three reds, c3 to e3. Column c has three reds, c3 to c5. That is 5 gems: a shared one counts once.',
    'Matched gems become −1, a hole. 5 gems × 1 = 5 points.',
  ]);
});

const litAt = (shown, dealing) => {
  const { code, lit } = runningAt(shown, dealing);
  return lit.map((row) => code.split('\n')[row].trim()).join(' ');
};

test('the seven functions are about a hundred lines, cut whole from the engine’s source', () => {
  expect(Object.keys(RULES).join(' ')).toBe('swap scan clear drop fill cascade reshuffle');
  for (const { title, code } of Object.values(RULES)) {
    expect(readFileSync(`src/core/engine/${title}.ts`, 'utf8').replaceAll('\r', '')).toContain(
      code,
    );
    expect(code).toMatch(new RegExp(`^/\\*\\*[^]*\\*/\nexport function ${title}\\([^]*\n}$`));
  }
  expect(Object.values(RULES).flatMap(({ code }) => code.split('\n')).length).toBeLessThan(105);
});

test('the lit lines are the ones that did the step', () => {
  const game = gameOn(ELL);
  const dealing = dealingOf('generous');
  const shownSteps = shownStepsOf(game.start, moveOn(game, 'c2-c3', dealing).steps, false);
  expect(shownSteps.slice(1, 7).map((shown) => litAt(shown, dealing))).toEqual([
    'gems[a] = board.gems[b]; gems[b] = board.gems[a];',
    expect.stringMatching(/^if \(count >= 3\) { runs.push.* } return { runs, flags/),
    'for (const cell of matched) { gems[cell] = HOLE; }',
    'const to = column[row + holes]; gems[to] = gems[from]; gems[from] = HOLE;',
    'odds: ({ gain }) => evenAmongBest(gain),',
    'const found = scan(board);',
  ]);
});

test('a light whose line is gone, or is there twice, is an error', () => {
  expect(() => linesStarting('a\nb', 'c')).toThrow('0 lines');
  expect(() => linesStarting('a\na', 'a')).toThrow('2 lines');
});

test('every step has lit code, and one word names it in the diagram, the heading and the code', () => {
  const [game, top] = [gameOn(ELL), gameOn(TOP, '1')];
  const allRed = moveContext(
    'cascade',
    (board) => ({ gems: holesOf(board).map(() => 0), reasons: { kind: 'recorded' } }),
    randomStream('1', 'dealer'),
  );
  const oneColor = { ...top.start, gems: top.start.gems.map(() => 0) };
  const moves = [
    ...DEALER_NAMES.map((name) => moveOn(game, 'c2-c3', dealingOf(name, -0.5))),
    ...['c1-c2', 'g8-h8'].map((swap) => moveOn(top, swap)),
    resolveMove(game.position, { kind: 'bomb', cell: 20 }, FAIR),
    { before: top.position, dealing: FAIR, steps: playSwap(top.start, [2, 10], allRed) },
    {
      before: top.position,
      dealing: FAIR,
      steps: [{ kind: 'reshuffle', ...allRed.reshuffle(oneColor) }],
    },
  ];
  for (const { before, steps, dealing } of moves) {
    const [start, ...rest] = shownStepsOf(before.board, steps, true);
    expect(runningAt(start, dealing).code).toContain('export function');
    for (const shown of rest) {
      const { running } = placeInDiagram(shown);
      const word = new RegExp(running, 'i');
      expect(Object.values(DIAGRAM).flat().join()).toMatch(word);
      expect(narrate(shown, dealing).title).toMatch(word);
      expect(narrate(shown, dealing).text).not.toMatch(
        /\b(links?|runs?|hand|legal|scan|flag\w*)\b/i,
      );
      expect(litAt(shown, dealing)).not.toBe('');
      expect(runningAt(shown, dealing).title + litAt(shown, dealing)).toMatch(
        running === 'find' ? 'scan' : word,
      );
    }
  }
});

test('a fill that a search handed over shows the rule that really dealt it', () => {
  const handed = (insteadOfSearch, dealing) =>
    dealerOf({ kind: 'gem-by-gem', hands: [], insteadOfSearch }, dealing).dealer;
  expect([
    handed('by-chance', dealingOf('lookahead', 0.5)),
    handed('out-of-budget', dealingOf('lookahead', 0.5)),
    handed('out-of-budget', dealingOf('cruel')),
  ]).toEqual(['fair', 'generous', 'stingy']);
});

test.each([
  ['one match', gameOn(TOP, '5'), 'c1-c2', false],
  ['three rounds', gameOn(CHAIN, '1'), 'c6-c7', true],
])('a move of %s is called a cascade only if it is one', (_name, game, swap, isCascade) => {
  const { steps } = moveOn(game, swap);
  const said = shownStepsOf(game.start, steps, false).map((shown) => narrate(shown, FAIR).text);
  expect(said.join().includes('cascade')).toBe(isCascade);
});

test('the diagram has a reshuffle only for a move that ends in one', () => {
  const after = (seed) => diagramFor(moveOn(gameOn(TOP, seed), 'c1-c2').steps).after;
  expect([after('5'), after('1')]).toEqual([[], ['reshuffle']]);
});
