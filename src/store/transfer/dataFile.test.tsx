import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decode } from '../../platform/storage/format';
import { fuzz } from '../../testing/fuzz';
import { makeDataFile, parseDataFile } from './dataFile';
import { replacedFormat } from './format';

const stored = (name) => readFileSync(`src/testing/stored/${name}.v1.json`, 'utf8');
const NAMES = ['game', 'history', 'levels', 'blind', 'settings'];
const text = stored('data');
const holdings = (file) => parseDataFile(file).parts.map(({ name, holds }) => [name, holds]);

test('version 1 of the file opens, and says what it holds', () => {
  expect(holdings(text)).toEqual([
    ['game', '30 points in 7 moves'],
    ['history', '1 game, 1 best score'],
    ['levels', '3 stars'],
    ['blind', '1 guessed'],
    ['settings', undefined],
  ]);
});

test('version 1 of what an import replaced opens', () => {
  expect(decode(replacedFormat, stored('replaced'))).toEqual({
    items: { levels: null, settings: '{"version":1}' },
    undone: false,
  });
});

test('all that is stored comes back the same, and what cannot be read goes along as text', () => {
  const items = [
    ...NAMES.map((name) => [name, stored(name)]),
    ['game:aside:1', '{'],
    ['tab', '+x'],
  ];
  const file = makeDataFile(new Map(items), 0);
  expect(parseDataFile(file).parts.map((part) => JSON.parse(part.text))).toEqual(
    NAMES.map((name) => JSON.parse(stored(name))),
  );
  expect(JSON.parse(file).unread).toEqual({ 'game:aside:1': '{' });
});

test('a title, a byte-order mark and Windows line endings do no harm', () => {
  const pretty = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n\r\n');
  expect(holdings(`\ufeffMy gems {old phone}\r\n${pretty}\r\n`)).toEqual(holdings(text));
});

test.each([
  [text.slice(0, 900), 'cut short'],
  [text.replace('"version":1', '"version":2'), 'needs a newer'],
  [text.replace('"blind":', '"pets":'), 'holds “pets”'],
  [
    text.replace('"bombs":9', '"bombs":-9'),
    'Your levels in this file cannot be opened: the data is damaged',
  ],
  [stored('replay'), 'This is a replay'],
  ['', 'not a file from “Export my data”'],
])('bad file %# is refused with its cause', (bad, cause) => {
  expect(() => parseDataFile(bad)).toThrow(cause);
});

test('a file of every format, damaged, opens or gets a one-line refusal', async () => {
  const names = readdirSync('src/testing/stored').filter((name) => name.endsWith('.json'));
  let formats = 0;
  for (const name of names) {
    const file = makeDataFile(
      new Map([[name.split('.')[0], readFileSync(`src/testing/stored/${name}`, 'utf8')]]),
      0,
    );
    if (file.includes('"data":{}')) continue;
    await fuzz(file, parseDataFile, 60);
    formats += 1;
  }
  expect(formats).toBeGreaterThanOrEqual(14);
});
