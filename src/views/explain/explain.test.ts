import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ELL } from '../../testing/boards';
import { gameOn, moveOn } from '../../testing/games';
import { FAIR } from '../../core/dealers';
import { stepsOf } from '../../core/engine';
import { momentsOf } from '../../core/explain/moments';
import { cellName, makeBoardText } from '../../core/formats';
import { narrate } from './stepper/narrate';
import { runningAt, SOURCES } from './stepper/sources';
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
  const moments = momentsOf(game.start, moveOn(game, 'c2-c3').steps, false);
  expect(moments.slice(2, 4).map((moment) => narrate(moment, FAIR).text)).toEqual([
    'Row 3 has three reds, c3 to e3. Column c has three reds, c3 to c5. 5 gems are flagged: a shared gem counts once.',
    'The flagged gems become −1, a hole. Link 1: 5 gems × 1 = 5 points.',
  ]);
});

test('every moment has its code, cut whole from the engine’s source', () => {
  const game = gameOn(ELL);
  for (const { focus } of momentsOf(game.start, moveOn(game, 'c2-c3').steps, true)) {
    expect(SOURCES[runningAt(focus, FAIR)].code).toMatch(/export (function|const)/);
  }
  const file = readFileSync('src/core/engine/drop.ts', 'utf8').replaceAll('\r', '');
  expect(SOURCES.drop.code).toBe(file.slice(file.indexOf('/** Climbs')).trim());
});
