import { expect, test } from 'vitest';
import { ownDealing } from '../core/dealers';
import { DEFAULT_RULES, limitedPlay, newGame, playOut } from '../core/game';
import { interpreting } from '.';

const run = interpreting(() => undefined);

function play(code, moves = 1) {
  const start = newGame({ seed: '1', rules: DEFAULT_RULES });
  const dealing = ownDealing('mine.js', 0, code);
  return run(() => playOut(start, limitedPlay(moves), dealing, 'random').game);
}

const doing = (body) => `export default function odds({ gain }) {\n${body}\n}`;

test('state lasts for a move, and no longer', async () => {
  const { turns } = await play(
    `let n = 0; Math.n ??= 0; ${doing('const next = (n++ + Math.n++) % 6; return gain.map((_, gem) => +(gem === next));')}`,
    4,
  );
  expect(turns.map(({ dealt }) => dealt[0].slice(0, 3).join(''))).toEqual(Array(4).fill('024'));
});

test('there is no clock, network or host', async () => {
  const names = 'Date performance fetch process require setTimeout postMessage WeakRef'.split(' ');
  const code = doing(`throw ${JSON.stringify(names)}.filter((name) => globalThis[name]);`);
  await expect(play(code)).rejects.toThrow('It threw [].');
});

test.each([
  [doing('return )'), /^Line 2: SyntaxError/],
  [doing('throw Error("a\\nb")'), /^Line 2: a b.$/],
  [doing('return Math.random()'), /^Line 2: Math.random is not available/],
  [doing('for (;;) try { for (;;); } catch {}'), /^It took over 5,000,000 steps/],
  [doing('for (const kept = []; ; ) kept.push(Array(1e5).fill(1))'), /out of memory/],
  [doing('return odds({})'), /^Line 2: Its calls went too deep/],
  [doing('return gain.map(() => NaN)'), /color 0 got NaN/],
  [doing('return gain.map(String)'), /color 0 got a string/],
  [doing('return []'), /returned a list of 0/],
  [doing(''), /returned nothing/],
  ['export default async () => []', /returned an object/],
  ['import "node:fs"', /can import nothing/],
  ['export const odds = () => []', /must export a function/],
])('%j fails plainly, and spoils nothing', async (code, message) => {
  await expect(play(code)).rejects.toThrow(message);
  expect((await play(doing('return new Float64Array(6).fill(1)'))).turns).toHaveLength(1);
});
