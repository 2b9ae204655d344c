import { beforeEach, expect, test, vi } from 'vitest';
import { download } from '../../platform/files';
import { noticeQueue } from '../../platform/notices';
import { currentItems, saveItems } from '../../platform/storage/storedStore';
import { copiesIn, deleteCopy } from './copies';
import { makeDataFile, parseDataFile } from './dataFile';
import { importData } from './transfer';

vi.mock('../../platform/files', () => ({ download: vi.fn() }));
vi.mock('../../platform/storage/tabs', () => ({
  ownsStorage: () => true,
  reloadFromStorage() {},
}));

const dealers = (name) => JSON.stringify({ version: 1, files: [{ name, code: '' }] });
const store = (items) => saveItems(new Map(Object.entries(items)));
const importItems = (items) =>
  importData(parseDataFile(makeDataFile(new Map(Object.entries(items)), 0)));
const copies = () => copiesIn(currentItems());
const inUse = () => currentItems().get('dealers');

beforeEach(() => localStorage.clear());

test('work done after an import outlives its undo, a delete of the copy, and another import', async () => {
  store({ dealers: dealers('before.js') });
  await importItems({ dealers: dealers('imported.js') });
  store({ dealers: dealers('later.js') });
  await copies()[0].action.run();
  expect(inUse()).toBe(dealers('before.js'));
  expect(copies()).toMatchObject([
    {
      title: expect.stringContaining('all that you did after it'),
      note: 'Your dealers: 1 dealer.',
    },
  ]);
  deleteCopy(copies()[0]);
  expect(copies()).toEqual([]);
  noticeQueue.getState().notices[0].action.run();
  await importItems({ dealers: dealers('other.js') });
  await copies()[1].action.run();
  expect(inUse()).toBe(dealers('later.js'));
});

test('what was set aside and opens by now is restored, and what it replaces is kept', async () => {
  store({ dealers: dealers('now.js'), 'dealers:aside:1': dealers('then.js') });
  await copies()[0].action.run();
  expect(inUse()).toBe(dealers('then.js'));
  expect(copies()).toMatchObject([{ text: dealers('now.js'), action: { label: 'Restore' } }]);
});

test('damaged data downloads as a file that imports once it is mended', async () => {
  store({ 'dealers:aside:1': dealers('mine.js').replace('"code"', 'code') });
  expect(copies()[0].note).toContain('is damaged');
  await copies()[0].action.run();
  const file = download.mock.lastCall[2];
  expect(() => parseDataFile(file)).toThrow('damaged');
  await importData(parseDataFile(file.replace('code', '"code"')));
  expect(inUse()).toBe(dealers('mine.js'));
});

test('what was set aside travels in an export, once, but trust in code never does', async () => {
  const newer = '{"version":99}';
  await importItems({ 'dealers:aside:3': newer });
  await importItems({ 'dealers:aside:3': newer });
  expect(copies().filter(({ text }) => text === newer)).toHaveLength(1);
  const trust = { version: 1, codes: ['evil'] };
  const file = {
    ...JSON.parse(makeDataFile(new Map(), 0)),
    unread: { trust: JSON.stringify(trust) },
  };
  expect(() => parseDataFile(JSON.stringify(file))).toThrow('holds no data');
  expect(() => parseDataFile(JSON.stringify({ ...file, data: { trust } }))).toThrow('“trust”');
});
