import { expect, test } from 'vitest';
import { FAIR } from '../../core/dealers';
import { everyMark, MARKS, range, specialMarks, stepsOf } from '../../core/engine';
import { makeBoardText } from '../../core/formats';
import { resolveMove } from '../../core/game';
import { diffsOf, scheduleOf } from '../../core/playback';
import { cellLabel, nextIntroductionOn } from '../../core/words';
import { arcadeBoard } from '../../testing/arcade';
import { brushesFor } from '../paint/Palette';
import { ARCADE_PICTURES } from './arcade/pictures';
import { faceOf } from './pictures';

/** The mark is on the red in c3, which `a2-a3` lines up. */
const textWith = (mark) => `12345/03451/100${MARKS[mark].letter}23/45123/23451`;

test('no two marks share a letter, a name or a picture', () => {
  const letters = [...'pxsj', ...everyMark().map((mark) => MARKS[mark].letter)];
  const names = everyMark().map((mark) => MARKS[mark].name);
  const pictures = specialMarks().map(
    (mark) => ARCADE_PICTURES.find(({ name }) => name === faceOf(0, mark)).svg,
  );
  for (const list of [letters, names, pictures]) expect(list).toEqual([...new Set(list)]);
});

test.each(everyMark().slice(1))('%s is read, written, named, introduced and painted', (mark) => {
  const board = arcadeBoard(textWith(mark));
  expect(board.marks[12]).toBe(mark);
  expect(makeBoardText(board)).toBe(textWith(mark));
  expect(cellLabel(board, 12)).toContain(`c3 red, ${MARKS[mark].name}`);
  expect(nextIntroductionOn(board, []).cell).toBe(12);
  expect(brushesFor(board)[MARKS[mark].name]).toEqual({ mark });
});

test.each(specialMarks())('%s hits its area, with a wave that spreads outward', (mark) => {
  const board = arcadeBoard(textWith(mark));
  const position = { seed: '1', scoring: 'cascade', board, movesMade: 0 };
  const { steps } = resolveMove(position, { kind: 'swap', pair: [5, 10] }, FAIR);
  const area = range(25).filter((cell) =>
    MARKS[mark].area(Math.abs((cell % 5) - 2), Math.abs(Math.floor(cell / 5) - 2)),
  );
  expect(stepsOf(steps, 'fire')[0]).toMatchObject({ special: mark, cells: area });
  const [wave] = scheduleOf(board, diffsOf(steps).find(({ arcade }) => arcade).arcade).waves;
  expect(wave.arrivals.get(12)).toBe(wave.starts);
  expect(wave.ends).toBeGreaterThan(wave.starts);
});
