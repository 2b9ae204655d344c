import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { TOP } from '../../testing/boards';
import { gameAfter, gameOn, playRandomly, shapes } from '../../testing/games';
import { DEALER_NAMES, dealingOf } from '../dealers';
import { legalSwaps, range } from '../engine';
import { InputError, makeAddress, makeBoardText, orRefusal, swapName } from '../formats';
import { advance, advise, DEFAULT_RULES, redo, resolveMove, undo } from '../game';
import { reviewSwap } from '../game/advice';
import { encodeReplay, makeReplay } from './file';
import { decodeReplay, parseReplay, readReplay } from './read';
import { makeSave, parseSave } from './save';

const stored = (name) => readFileSync(`src/testing/stored/${name}`, 'utf8');
const text = stored('replay.v1.json');
const edited = (change) => {
  const data = JSON.parse(text);
  change(data);
  return JSON.stringify(data);
};
const essence = ({ position, tally, turns, undone, assisted, rigged, foreseen }) => ({
  ...{ position, tally, assisted, rigged, foreseen },
  dealt: [...turns, null, ...undone].map((turn) => turn && [turn.action, turn.dealing, turn.dealt]),
});
const reloaded = (game) => parseSave(JSON.parse(JSON.stringify(makeSave(game))));
const { game } = playRandomly({ seed: '1', rules: DEFAULT_RULES }, 6);

test('any game comes back whole from its replay and from its save', () => {
  const dealers = fc.constantFrom(...DEALER_NAMES.filter((name) => name !== 'lookahead'));
  const property = fc.property(shapes, dealers, fc.string(), (shape, dealer, seed) => {
    const setup = { seed, rules: { ...shape, scoring: 'cascade' } };
    const played = playRandomly(setup, 5, dealingOf(dealer, -0.5)).game;
    expect(essence(parseReplay(makeReplay(played)))).toEqual(essence(played));
    expect(essence(reloaded(undo(undo(played))))).toEqual(essence(undo(undo(played))));
  });
  fc.assert(property, { numRuns: 40 });
});

test('version 1 of the file and of the link still opens', async () => {
  for (const opened of [parseReplay(text), await readReplay(stored('replay-link.v1.txt'))]) {
    expect([opened.tally.score, opened.turns.length]).toEqual([33, 8]);
    expect(opened.turns.some(({ reshuffle }) => reshuffle)).toBe(true);
  }
});

test('an unknown key is named once, and no released file has one', () => {
  const warnings = [];
  const open = (replay) => parseReplay(replay, (warning) => warnings.push(warning));
  for (const name of ['replay.v1', 'replay.v2', 'replay-level.v1']) open(stored(`${name}.json`));
  const misspelled = edited((data) => {
    data.asisted = data.rules.colours = true;
    data.moves.forEach((move) => (move.bais = 1));
  });
  expect(open(misspelled).position).toEqual(parseReplay(text).position);
  expect(warnings).toEqual([
    'Ignored, because a replay has no such key: “asisted”, “rules.colours”, “moves.bais”.',
  ]);
});

test('playback runs no dealer: naming another changes no gem', () => {
  const renamed = edited(({ moves }) => moves.forEach((move) => (move.dealer = 'generous')));
  expect(parseReplay(renamed).position).toEqual(parseReplay(text).position);
});

test.each([
  `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`,
  `My best game {so far}:\n\n\`\`\`json\n${text}\`\`\`\nSent from my phone`,
  text.toUpperCase(),
  text.toUpperCase().replace(/"([^"]*)"/g, '“$1”'),
  text.replace(/"([^"]*)"/g, '"$1”'),
  text.replaceAll('  ', '\u00a0\u200b').replaceAll('"]', '",]'),
  text.replace(/"([^"]*)"/g, '“$1”'),
])('a replay as people pass it on (%#) gives the same game', (variant) => {
  expect(parseReplay(variant).position.board).toEqual(parseReplay(text).position.board);
});

test.each([
  [edited(({ moves }) => (moves[2].swap = 'a1-c1')), 'Move 3 is wrong: its two cells are not'],
  [edited(({ moves }) => (moves[0].dealt = ['1'])), 'Move 1 is wrong: link 1 has'],
  [edited(({ moves }) => moves[4].dealt.push('123')), 'Move 5 is wrong: it lists more deals'],
  [
    edited(({ moves }) => (moves[1].dealt[0] = moves[1].dealt[0].replace(/./, 9))),
    'Move 2 is wrong: link 1 deals a color',
  ],
  [edited(({ moves }) => delete moves[1].dealer), 'Move 2 is wrong: dealer is missing.'],
  [edited(({ moves }) => moves.forEach((move) => delete move.reshuffle)), 'lists no reshuffle'],
  [edited(({ moves }) => moves.splice(5)), 'Move 6 is missing'],
  [edited(({ result }) => (result.score += 1)), 'but the result says'],
  [edited((data) => (data.result.board = data.start)), 'is not the one in the result'],
  [edited((data) => (data.start = data.start.replace(/\d/, '.'))), 'has a hole'],
  [edited(({ rules }) => (rules.cols = 99)), 'rules.cols cannot be “99”'],
  [edited((data) => (data.version = 3)), 'needs a newer'],
  [edited((data) => (data.moves = Array(10_001).fill(0))), 'the limit is 10000'],
  [text.split('\n').slice(0, -7).join('\n').slice(0, -9), 'breaks off at move 4'],
  [text + ' '.repeat(5e6), 'limit of 5 MB'],
  ['{"name": "x"}', 'not a Loaded Gems replay'],
])('bad replay %# is refused with its cause', (bad, cause) => {
  expect(() => parseReplay(bad)).toThrow(cause);
});

test('a link holds the game, and one that is cut short or unpacks too far is refused', async () => {
  const packed = await encodeReplay(game);
  const linked = await readReplay(`Look! (https://example.org/#/replay?game=${packed}).`);
  expect(essence(linked)).toEqual(essence(game));
  await expect(decodeReplay(packed.slice(0, -20))).rejects.toThrow('cut short');
  const bomb = deflateSync(Buffer.alloc(6e7)).toString('base64url');
  await expect(decodeReplay(bomb)).rejects.toThrow('limit of 5 MB');
});

test.each([76, 72, 20])('a link that mail wrapped at %d columns opens', async (width) => {
  const link = `https://example.org/${makeAddress({ path: 'replay', params: { game: await encodeReplay(game) } })}`;
  const lines = link.match(new RegExp(`.{1,${width}}`, 'g'));
  for (const between of ['\r\n', '\n> ', ' ']) {
    for (const after of ['', '\nSee you', '. Bye']) {
      expect(essence(await readReplay(`Look:\n${lines.join(between)}${after}`))).toEqual(
        essence(game),
      );
    }
  }
  expect(essence(await readReplay(`${link}\nBye`))).toEqual(essence(game));
  await expect(readReplay(lines.slice(0, -2).join('\n'))).rejects.toThrow('cut short');
});

test('a mangled replay gives a game or a refusal, and nothing else', () => {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(6), fc.oneof(fc.string(), fc.json()));
  const property = fc.property(edit, ([at, cut, put]) => {
    const result = orRefusal(() => parseReplay(text.slice(0, at) + put + text.slice(at + cut)));
    return result instanceof InputError || result.turns.length === 8;
  });
  fc.assert(property, { numRuns: 600 });
});

test('a damaged replay is never read as another game', () => {
  const whole = stored('replay-level.v1.json').replace(/\s/g, '');
  const expected = makeReplay(parseReplay(whole));
  for (const at of range(whole.length)) {
    for (const put of ['', 'x', '"', ',', '\n', '//']) {
      const damaged = whole.slice(0, at) + put + whole.slice(at + 1);
      const result = orRefusal(() => parseReplay(damaged));
      if (result instanceof InputError || makeReplay(result) === expected) continue;
      // A slip that leaves valid JSON is another file.
      expect(() => JSON.parse(damaged), damaged).not.toThrow();
    }
    if (at > 1) expect(() => parseReplay(whole.slice(0, at))).toThrow('cut short');
  }
});

test('undoing and repeating a swap deals the same gems, and so does redo', () => {
  const back = undo(game);
  const again = advance(back, resolveMove(back.position, game.turns[5].action, dealingOf('fair')));
  expect([back.turns.length, back.assisted, back.foreseen]).toEqual([5, true, true]);
  expect(back.tally).toEqual(game.turns[5].tallyBefore);
  expect([again.position, again.undone]).toEqual([game.position, []]);
  expect(redo(redo(undo(back))).tally).toEqual(game.tally);
});

test('a game that outgrows a replay is saved by its last moves, and goes on', () => {
  const { game: real } = playRandomly({ seed: '2', rules: DEFAULT_RULES }, 210);
  const turns = [...Array(10_000).fill(real.turns[0]), ...real.turns];
  const long = { ...real, turns };
  const back = reloaded(long);
  expect([back.position, back.tally, back.turns.length]).toEqual([real.position, real.tally, 200]);
  expect(() => makeReplay(long)).toThrow('the limit is 10000');
  expect(() => makeReplay(back)).toThrow('outgrown');
  const next = gameAfter(back, swapName(back.start, advise(back.position, 'sure').pair));
  expect(reloaded(next).position.movesMade).toBe(211);
});

test('a save keeps the board that was supplied', () => {
  expect(makeBoardText(reloaded(gameOn(TOP)).setup.board)).toBe(TOP);
});

test('a review finds nothing to gain on the bot’s own swap, and something on a poor one', () => {
  const { position } = game;
  expect(reviewSwap(position, advise(position, 'ev').pair).gain).toBe(0);
  const gains = legalSwaps(position.board).map((pair) => reviewSwap(position, pair).gain);
  expect(Math.max(...gains)).toBeGreaterThan(3);
});
