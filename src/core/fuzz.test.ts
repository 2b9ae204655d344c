import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TOP } from '../testing/boards';
import { evenly, logOf, refillsUnder } from '../testing/loadedGames';
import { parseLog } from './detector/log';
import { judgeRefills } from './detector/verdict';
import { decodeSet, parseSetFile } from './editor/levelSet';
import { InputError, parseAddress, parseBoard, parseDealing, parseSetup } from './formats';
import { newGame } from './game';
import { parseExperiment } from './lab/experiment';
import { parseLevel } from './levels';
import { readReplay } from './replay/read';

const stored = (name) => readFileSync(`src/testing/stored/${name}`, 'utf8');
const SPLINTERS = [
  '',
  '"',
  '{',
  '}',
  '[',
  ']',
  ',',
  '/',
  '\n',
  '-1',
  '9',
  '0',
  '1e999',
  '99999999999',
  'null',
  '__proto__',
  'constructor',
  '%',
  '\ud800',
  'all',
];
const splinter = fc.oneof(
  fc.constantFrom(...SPLINTERS),
  fc.string({ unit: 'binary', maxLength: 4 }),
);

/** A good text with a few random cuts and insertions, which gets further than noise does. */
const damaged = (text) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(6), splinter), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce((now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut), text),
    );

const fromLink = (parse) => (text) => parse(parseAddress(text).params);

const PARSERS = [
  ['a board', TOP, parseBoard],
  [
    'a game’s link',
    `#/play?seed=7&colors=6&dealer=dice&bias=0.5&mode=short&board=${TOP}`,
    fromLink((params) => [newGame(parseSetup(params, 'x')), parseDealing(params)]),
  ],
  ['a level’s link', '#/levels?level=6&goal=5red-9blue&moves=9&colors=5', fromLink(parseLevel)],
  [
    'an experiment',
    '#/lab?dealer=all&bias=-1,1&level=1,2&size=5,6&games=9',
    fromLink(parseExperiment),
  ],
  [
    'a log',
    logOf(refillsUnder('a', evenly, 2)),
    (text) => parseLog(text).map(({ refills }) => judgeRefills(refills)),
  ],
  ['a set of levels', stored('set.v1.json'), parseSetFile],
  ['a set’s link', stored('set-link.v1.txt'), fromLink(({ set = '' }) => decodeSet(set))],
  ['a replay', stored('replay.v1.json'), readReplay],
  ['a level’s replay', stored('replay-level.v1.json'), readReplay],
  ['a replay’s link', stored('replay-link.v1.txt'), readReplay],
];

async function refusalOf(parse, text) {
  try {
    await parse(text);
    return null;
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^[^\n]{10,300}$/);
    return error;
  }
}

test.each(PARSERS)(
  '%s, damaged, gives a value or a one-line refusal',
  async (_name, sample, parse) => {
    expect(await refusalOf(parse, sample)).toBeNull();
    const texts = fc.sample(
      fc.oneof({ arbitrary: damaged(sample), weight: 9 }, fc.string({ unit: 'binary' })),
      { numRuns: 600, seed: 1 },
    );
    const refusals = [];
    for (const text of texts) refusals.push(await refusalOf(parse, text));
    expect(refusals.filter(Boolean).length).toBeGreaterThan(60);
  },
);

// A pattern that backtracks would not come back from these.
test.each(PARSERS)('%s, with a very long run in it, is answered', async (_name, sample, parse) => {
  for (const run of [' ', '"', '\\"', '{', ', ', '/', '1', 'a=&', '"dealt":[', '#/replay?']) {
    for (const at of [2, sample.length >> 1, sample.length - 1]) {
      await refusalOf(parse, sample.slice(0, at) + run.repeat(120_000) + sample.slice(at));
    }
  }
});
