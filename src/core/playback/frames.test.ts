import { expect, test } from 'vitest';
import { playRandomly } from '../../testing/games';
import { dealingOf } from '../dealers';
import { parseSetup } from '../formats';
import { diffsOf, framesOf, stillFrame } from '.';

function speedsUnder(ruleset) {
  const setup = parseSetup({ ruleset, colors: '4' }, 'flash');
  const [{ before, steps }] = playRandomly(setup, 1, dealingOf('generous')).moves;
  const frames = framesOf(stillFrame(before.board), diffsOf(steps));
  return frames.filter(({ diff }) => diff.kind === 'link').map(({ speed }) => speed);
}

test('a classic cascade quickens, and an arcade one keeps its pace', () => {
  expect(Math.max(...speedsUnder('classic'))).toBeGreaterThan(1.2);
  expect(speedsUnder('arcade').slice(0, 8)).toEqual(Array(8).fill(1));
});

test('gems fall faint only in a heavy fall', () => {
  const setup = parseSetup({ colors: '4' }, 'flash');
  const [{ before, steps }] = playRandomly(setup, 1, dealingOf('generous')).moves;
  const [light, heavy] = framesOf(stillFrame(before.board), diffsOf(steps))
    .slice(1)
    .map(({ pieces }) => pieces.flatMap(({ motion }) => (motion?.kind === 'fall' ? motion : [])));
  const cells = (falls) => falls.reduce((sum, { rows }) => sum + rows, 0);
  expect([cells(light), cells(heavy)]).toEqual([16, 47]);
  expect(light.filter(({ faint }) => faint)).toEqual([]);
  expect(heavy.filter(({ faint }) => faint)).toEqual(heavy);
});
