import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { FAIR, ownDealing } from '../../core/dealers';
import { fileNameOf, labelOf } from '../../core/formats/dealerCode';
import { replaceAddress } from '../../platform/navigation';
import { decode, encode } from '../../platform/storage/format';
import { noticeQueue } from '../../platform/notices';
import { gameFormat } from '../freePlay/format';
import { freePlay } from '../freePlay/freePlay';
import { makeDataFile, parseDataFile } from '../transfer/dataFile';
import { addDealer, adopt, dealers, trust, writeDealer } from './dealers';
import { deleteDealer, renameDealer } from './manage';
import { notifyDealerFailure, withDealerCode, withSavedCode } from './runCode';
import { dealersFormat, trustFormat } from './format';

const stored = (name) => readFileSync(`src/testing/stored/${name}.v1.json`, 'utf8');
const MISER = ownDealing('miser.js', 0.5);

beforeEach(() => {
  dealers.setState(decode(dealersFormat, stored('dealers')));
  trust.setState(decode(trustFormat, stored('trust')));
});

test('an export carries the dealers and not the trust, and an import cannot claim it', () => {
  const file = makeDataFile(new Map(['dealers', 'trust'].map((name) => [name, stored(name)])), 0);
  expect(parseDataFile(file).parts.map(({ holds }) => holds)).toEqual(['1 dealer']);
  expect(() =>
    parseDataFile(file.replace('"data":{', `"data":{"trust":${stored('trust')},`)),
  ).toThrow('trust');
  dealers.setState({ files: [{ name: 'miser.js', code: 'other' }] });
  expect(() => withSavedCode(MISER)).toThrow('only once you allow it');
  addDealer({ name: 'mine', code: 'mine' });
  expect(trust.getState().codes).toEqual(['mine']);
});

test('a save holds a name, and no code comes out of one', () => {
  const { game } = freePlay.getState();
  const text = encode(gameFormat, { game, dealing: { ...MISER, code: 'smuggled' } });
  expect(decode(gameFormat, text).dealing).toEqual(MISER);
});

test('a record means the code that dealt, and a name means today’s', () => {
  const ready = withSavedCode(MISER);
  const recorded = { dealer: 'recorded', bias: 0.5, label: labelOf(ready) };
  renameDealer('miser.js', 'Old one');
  expect(withSavedCode(recorded).code).toBe(ready.code);
  expect(adopt(recorded)).toBe(FAIR);
  writeDealer({ name: renameDealer('old-one.js', 'miser'), code: 'edited' });
  expect(() => withSavedCode(recorded)).toThrow('no such dealer');
  expect(withSavedCode(adopt(recorded))).toMatchObject({ code: 'edited', bias: 0.5 });
});

test('free play follows a rename, and is fair after a deletion', () => {
  freePlay.setState({ dealing: MISER });
  renameDealer('miser.js', 'scrooge');
  expect(freePlay.getState().dealing.name).toBe('scrooge.js');
  deleteDealer('scrooge.js');
  expect(freePlay.getState().dealing).toEqual(FAIR);
});

test('a saved game keeps its own dealer, with the bias', () => {
  const saved = { game: freePlay.getState().game, dealing: MISER };
  expect(decode(gameFormat, encode(gameFormat, saved)).dealing).toEqual(MISER);
});

test('a dealer’s failure is not told in the next place', async () => {
  await withDealerCode(ownDealing('gone.js'), 'could not deal', async () => {}).catch(
    notifyDealerFailure,
  );
  expect(noticeQueue.getState().notices).toMatchObject([
    { text: expect.stringContaining('gone.js') },
  ]);
  replaceAddress('levels');
  expect(noticeQueue.getState().notices).toEqual([]);
});

test('no dealer takes the place of another, and there is a limit', () => {
  const add = () => addDealer({ name: 'x'.repeat(40), code: '' });
  expect(new Set(Array.from({ length: 19 }, add)).size).toBe(19);
  expect(add).toThrow('room for 20');
  expect(() => renameDealer('miser.js', 'x'.repeat(20))).toThrow('already');
});

test.each([
  [' My, Dealer!.JS ', 'my-dealer.js'],
  ['--json', 'json.js'],
  ['fair', 'fair.js'],
  ['Zu\u0308rich', 'zürich.js'],
  ['$()', 'dealer.js'],
  [`${'a'.repeat(19)} b`, `${'a'.repeat(19)}.js`],
])('%j is named %s', (text, name) => {
  expect([fileNameOf(text), fileNameOf(name)]).toEqual([name, name]);
});

test('a deleted dealer comes back as trusted as it was', () => {
  dealers.setState({ files: [{ name: 'theirs.js', code: 'imported' }] });
  addDealer({ name: 'mine.js', code: 'written' });
  for (const name of ['theirs.js', 'mine.js']) {
    deleteDealer(name);
    noticeQueue.getState().notices[0].action.run();
  }
  expect(dealers.getState().files.map(({ name }) => name)).toEqual(['theirs.js', 'mine.js']);
  expect(trust.getState().codes).toEqual(['written']);
});
