import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { TOP } from '../testing/boards';
import { fuzz, refusalOf } from '../testing/fuzz';
import { evenly, gameUnder, logOf, moveLogOf, movesOf, refillsUnder } from '../testing/loadedGames';
import { weighLogs } from './detector/weighedGame';
import { decodeSet, parseSetFile } from './editor/setFile';
import { parseAddress, parseBoard, parseDealing, parseSetup } from './formats';
import { newGame } from './game';
import { parseExperiment } from './lab/experiment';
import { newAttempt, parseLevel } from './levels';
import { readReplay } from './replay/read';

const stored = (name) => readFileSync(`src/testing/stored/${name}`, 'utf8');
const fromLink = (parse) => (text) => parse(parseAddress(text).params);

/** A level that was accepted can start. */
const startOf = (level) => level && newAttempt(level, 'x');

const PARSERS = [
  ['a board', TOP, parseBoard],
  [
    'a game’s link',
    `#/play?seed=7&colors=6&dealer=dice&bias=0.5&mode=short&board=${TOP}`,
    fromLink((params) => [newGame(parseSetup(params, 'x')), parseDealing(params)]),
  ],
  ['a level’s link', '#/levels?level=6&goal=5red-9blue&moves=9&colors=5', fromLink(parseLevel)],
  [
    'an arcade level’s link',
    '#/levels?ruleset=arcade&colors=4&goal=jelly-crates-9red&board=...../..3k../.j.j.j../..x../.._..',
    fromLink((params) => startOf(parseLevel(params))),
  ],
  [
    'an experiment',
    '#/lab?dealer=all&bias=-1,1&level=1,2&size=5,6&games=9',
    fromLink(parseExperiment),
  ],
  ['a log', logOf(refillsUnder('a', evenly, 2)), (text) => weighLogs(text, 'log.csv')],
  [
    'a log of moves',
    moveLogOf(movesOf(gameUnder('a', [[1]]))),
    (text) => weighLogs(text, 'log.csv'),
  ],
  ['a set of levels', stored('set.v1.json'), (text) => parseSetFile(text).levels.map(startOf)],
  ['a set’s link', stored('set-link.v1.txt'), fromLink(({ set = '' }) => decodeSet(set))],
  ['a replay', stored('replay.v1.json'), readReplay],
  ['an arcade replay', stored('replay.v2.json'), readReplay],
  ['a level’s replay', stored('replay-level.v1.json'), readReplay],
  ['a replay’s link', stored('replay-link.v1.txt'), readReplay],
];

test.each(PARSERS)('%s, damaged, gives a value or a one-line refusal', (_name, sample, parse) =>
  fuzz(sample, parse),
);

// A pattern that backtracks would not come back from these.
test.each(PARSERS)('%s, with a very long run in it, is answered', async (_name, sample, parse) => {
  for (const run of [' ', '"', '\\"', '{', ', ', '/', '1', 'a=&', '"dealt":[', '#/replay?']) {
    for (const at of [2, sample.length >> 1, sample.length - 1]) {
      await refusalOf(parse, sample.slice(0, at) + run.repeat(120_000) + sample.slice(at));
    }
  }
});
