import { expect, test } from 'vitest';
import { ownDealing } from '../core/dealers';
import { DEFAULT_RULES, limitedPlay, newGame, playOut } from '../core/game';
import { interpreting } from '.';

const logged = [];
const run = interpreting(
  () => undefined,
  (line) => logged.push(line),
);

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
  [
    doing('for (const kept = []; ; ) kept.push(new Float64Array(1e6))'),
    /out of memory. The limit is 96 MB/,
  ],
  [doing('return odds({})'), /^Line 2: Its calls went too deep/],
  [doing('return gain.map(() => NaN)'), /color 0 got NaN/],
  [doing('return gain.map(String)'), /color 0 got a string/],
  [doing('return []'), /returned a list of 0/],
  [doing(''), /returned nothing/],
  ['export default async () => []', /cannot use async/],
  ['await 1; export default () => []', /cannot use async/],
  [doing('return “a”'), /^Line 2: It has curly quotes/],
  [doing('return ) // “a”'), /^Line 2: SyntaxError/],
  [`Try:\n~~~js\n${doing('return )')}\n~~~`, /^Line 4: SyntaxError/],
  ['import "node:fs"', /can import nothing/],
  ['export const odds = () => []', /must export a function/],
])('%j fails plainly, and spoils nothing', async (code, message) => {
  await expect(play(code)).rejects.toThrow(message);
  expect((await play(doing('return new Float64Array(6).fill(1)'))).turns).toHaveLength(1);
});

const REDS = 'return gain.map((_, gem) => (gem < 3 ? 1 : 0));';

test.each([
  [
    'in a Markdown fence',
    `Here it is:\n\n\`\`\`js\n${doing(REDS)}\n\`\`\`\nRun it with:\n\`\`\`\nnode\n\`\`\``,
  ],
  ['with a fence in a comment', `/*\n\`\`\`\nexport default 1\n\`\`\`\n*/\n${doing(REDS)}`],
  ['with module.exports', `module.exports = function ({ gain }) { ${REDS} };`],
  ['with module.exports.odds', `function odds({ gain }) { ${REDS} }\nmodule.exports = { odds };`],
  ['with its own console and module', `const console = 1, module = 2;\n${doing(REDS)}`],
  ['with a list of 16 MB', `new Array(2e6).fill(0);\n${doing(REDS)}`],
  [
    'that leaves 300 MB of cycles',
    `for (let i = 0; i < 4000; i++) { const a = { list: new Float64Array(1e4) }; a.self = a; }\n${doing(REDS)}`,
  ],
])('a dealer %s runs', async (_, code) => {
  const [{ dealt }] = (await play(code)).turns;
  expect(Math.max(...dealt.flat())).toBeLessThan(3);
});

test('console.log is passed on, up to a limit', async () => {
  await play(doing(`for (let i = 0; i < 30; i++) console.log('turn', i, { a: [1] });\n${REDS}`));
  expect([logged.length, logged[1]]).toEqual([20, 'turn 1 {"a":[1]}']);
});
