import { expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS, settingsFormat } from '../../store/settings/format';
import settingsV1 from '../../testing/stored/settings.v1.json';
import { memoryStorage } from '../../testing/stores';
import { createKeeper } from './keeper';
import { writeAll } from './writeAll';

const KEY = 'loaded-gems:settings';

function slotOn(storage, mayWrite = true) {
  const access = {
    storage: () => storage,
    mayWrite: () => mayWrite,
    onSetAside: vi.fn(),
    onTried: vi.fn(),
  };
  const keeper = createKeeper(access);
  return {
    ...access,
    keeper,
    load: () => keeper.load(settingsFormat),
    save: (value) => keeper.save(settingsFormat, value),
  };
}

const fail = () => {
  throw new Error('refused');
};

test('settings of version 1 open whole', () => {
  const loaded = slotOn(memoryStorage({ [KEY]: JSON.stringify(settingsV1) })).load();
  expect({ version: 1, ...loaded }).toMatchObject(settingsV1);
});

test('settings that lack a newer key get its default', () => {
  expect(slotOn(memoryStorage({ [KEY]: '{"version":1}' })).load().theme).toBe('system');
});

test.each([
  ['{', 'damaged'],
  ['null', 'damaged'],
  ['{"version":1,"theme":99}', 'damaged'],
  ['{"version":2,"theme":"dark"}', 'newer version'],
])('%s is set aside intact, beside what was set aside before', (text, cause) => {
  const storage = memoryStorage({ [KEY]: text, [`${KEY}:aside:1`]: 'older' });
  const slot = slotOn(storage);
  expect(slot.load()).toBeUndefined();
  slot.save({ theme: 'dark' });
  expect(slot.onSetAside).toHaveBeenCalledWith(expect.stringContaining(cause));
  expect([1, 2].map((n) => storage.getItem(`${KEY}:aside:${n}`))).toEqual(['older', text]);
  expect(slot.load().theme).toBe('dark');
});

test('what there is no room to set aside is never overwritten', () => {
  const storage = memoryStorage({ [KEY]: '{' });
  const { setItem } = storage;
  const slot = slotOn(Object.assign(storage, { setItem: fail }));
  slot.load();
  slot.save({ theme: 'dark' });
  expect(storage.getItem(KEY)).toBe('{');
  Object.assign(storage, { setItem });
  slot.save({ theme: 'dark' });
  expect([storage.getItem(`${KEY}:aside:1`), slot.load().theme]).toEqual(['{', 'dark']);
});

test('storage that throws is reported, and nothing else happens', () => {
  const slot = slotOn({ getItem: fail, setItem: fail });
  expect(slot.load()).toBeUndefined();
  slot.save({ theme: 'dark' });
  expect([...slot.onTried.mock.lastCall[0].keys()]).toEqual(['settings']);
});

test('a tab that has been taken over writes nothing', () => {
  const storage = memoryStorage();
  slotOn(storage, false).save(DEFAULT_SETTINGS);
  expect(storage.items.size).toBe(0);
});

test('values that belong together are stored all or not at all, and later when there is room', () => {
  const storage = memoryStorage();
  const { keeper } = slotOn(storage);
  const [left, right] = ['left', 'right'].map((name) => ({ name, version: 1 }));
  const put = (a, b) =>
    keeper.together(() => {
      keeper.save(left, { text: 'x'.repeat(a) });
      keeper.save(right, { text: 'x'.repeat(b) });
    });
  const lengths = () => [...storage.items.values()].map((text) => JSON.parse(text).text.length);
  storage.room = 300;
  expect([put(100, 0), put(0, 100), lengths().toSorted()]).toEqual([true, true, [0, 100]]);
  const before = [...storage.items];
  expect([put(300, 0), [...storage.items]]).toEqual([false, before]);
  keeper.save(right, { text: '' });
  expect([...storage.items]).toEqual(before);
  storage.room = 500;
  keeper.save(right, { text: 'x' });
  expect(lengths().toSorted()).toEqual([1, 300]);
});

test('a value moves from one item to another where there is no room for two of it', () => {
  const storage = Object.assign(memoryStorage({ 'loaded-gems:a': 'x'.repeat(1000) }), {
    room: 1200,
  });
  writeAll(
    storage,
    new Map([
      ['b', 'x'.repeat(1050)],
      ['a', ''],
    ]),
  );
  expect([...storage.items.values()].map(({ length }) => length)).toEqual([0, 1050]);
});
