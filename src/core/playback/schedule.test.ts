import { expect, test } from 'vitest';
import { strewnSetups } from '../../testing/arcade';
import { playRandomly } from '../../testing/games';
import { showpiece, SHOWPIECES } from '../../testing/showpieces';
import { arcadeNotesOf } from './arcadeNotes';
import { diffOf, diffsOf } from './diff';
import { countsAsFlash, framesOf, stillFrame } from './frames';
import { delayOf, sceneSeconds, SECONDS } from './timing';

const framesIn = ({ before, steps }) => framesOf(stillFrame(before.board), diffsOf(steps));
const firstLink = (name) => framesIn(showpiece(name).move)[1];

test('a stripe sweeps outward, and each special that it hits fires after a fuse', () => {
  const { waves, cues } = firstLink('chain').schedule;
  const milliseconds = (seconds) => Math.round(1000 * seconds);
  expect(waves.map(({ shot, starts }) => [shot, milliseconds(starts)])).toEqual([
    ['across', 150],
    ['down', 450],
    ['blast', 690],
  ]);
  // Row 4. The run in b4 to d4 is hit at once.
  const row = [21, 22, 23, 24, 25, 26, 27].map((cell) => milliseconds(cues.get(cell).hit));
  expect(row).toEqual([180, 0, 0, 0, 240, 270, 300]);
});

test('on strewn boards, waves follow on closer than the flash limit, and gems fall only after them', () => {
  const links = strewnSetups(25)
    .flatMap((setup) => playRandomly(setup, 1).moves)
    .flatMap(framesIn)
    .filter(({ schedule }) => schedule);
  expect(links.filter(({ schedule }) => schedule.waves.length > 2).length).toBeGreaterThan(3);
  for (const frame of links) {
    const { waves, cues, sweep } = frame.schedule;
    expect(countsAsFlash(frame)).toBe(true);
    for (const { cell } of frame.diff.arcade.hits)
      expect(cues.get(cell).leaves).toBeLessThanOrEqual(sweep);
    let lit = 0;
    for (const { starts, ends } of waves.toSorted((a, b) => a.starts - b.starts)) {
      expect(starts - lit).toBeLessThan(SECONDS.betweenClears);
      lit = Math.max(lit, ends);
    }
    const falls = frame.pieces.filter(({ motion }) => motion?.kind === 'fall');
    expect(Math.min(...falls.map((piece) => delayOf(piece, frame)))).toBeGreaterThan(sweep);
  }
});

test('a step on its own takes time, and counts toward the flash limit if it sends a wave', () => {
  const seen = ['prism-stripe', 'a stripe is forged'].flatMap((name) => {
    const { before, steps } = showpiece(name).move;
    return framesOf(stillFrame(before.board), steps.map(diffOf).filter(Boolean)).map((frame, i) => {
      expect(sceneSeconds(frame)).toBeGreaterThan(0);
      return [steps.filter(diffOf)[i].kind, countsAsFlash(frame)];
    });
  });
  expect(Object.fromEntries(seen)).toEqual({
    ...{ combine: true, fire: true, clear: true },
    ...{ swap: false, forge: false, drop: false, fill: false },
  });
});

test('each special and combination has a sound of its own, and none is loud enough to clip', () => {
  const sounds = Object.keys(SHOWPIECES).map((name) => arcadeNotesOf(firstLink(name)));
  expect(new Set(sounds.map((notes) => notes.map(({ hertz }) => hertz).join())).size).toBe(
    sounds.length,
  );
  for (const notes of sounds) {
    const level = (time) =>
      notes
        .filter(({ at }) => at <= time)
        .reduce(
          (sum, { at, seconds, volume }) =>
            sum + volume * (0.0005 / volume) ** ((time - at) / seconds),
          0,
        );
    expect(Math.max(...notes.map(({ at }) => level(at)))).toBeLessThan(1);
  }
});
