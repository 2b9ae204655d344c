import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS, settingsFormat } from '../../store/settings/format';
import settingsV1 from '../../testing/stored/settings.v1.json';
import { memoryStorage } from '../../testing/stores';

const KEY = 'loaded-gems:settings';

/** A page that has just been opened on this storage. */
async function openPage(storage) {
  vi.resetModules();
  vi.stubGlobal('localStorage', storage);
  const { noticeQueue } = await import('../notices');
  return { ...(await import('./storedStore')), notices: () => noticeQueue.getState().notices };
}

afterEach(() => vi.unstubAllGlobals());

const fail = () => {
  throw new Error('refused');
};

test('settings of version 1 open whole', async () => {
  const { load } = await openPage(memoryStorage({ [KEY]: JSON.stringify(settingsV1) }));
  expect({ version: 1, ...load(settingsFormat) }).toMatchObject(settingsV1);
});

test('settings that lack a newer key get its default', async () => {
  const { load } = await openPage(memoryStorage({ [KEY]: '{"version":1}' }));
  expect(load(settingsFormat).theme).toBe('system');
});

test.each([
  ['{', 'damaged'],
  ['null', 'damaged'],
  ['{"version":1,"theme":99}', 'damaged'],
  ['{"version":99,"theme":"dark"}', 'newer version'],
])('%s is set aside intact, beside what was set aside before', async (text, cause) => {
  const storage = memoryStorage({ [KEY]: text, [`${KEY}:aside:1`]: 'older' });
  const { load, save, notices } = await openPage(storage);
  expect(load(settingsFormat)).toBeUndefined();
  save(settingsFormat, { theme: 'dark' });
  expect(notices()[0].text).toContain(cause);
  expect([1, 2].map((n) => storage.getItem(`${KEY}:aside:${n}`))).toEqual(['older', text]);
  expect(load(settingsFormat).theme).toBe('dark');
});

test('what there is no room to set aside is never overwritten', async () => {
  const storage = memoryStorage({ [KEY]: '{' });
  const { load, save } = await openPage(storage);
  storage.room = 0;
  load(settingsFormat);
  save(settingsFormat, { theme: 'dark' });
  expect(storage.getItem(KEY)).toBe('{');
  storage.room = Infinity;
  save(settingsFormat, { theme: 'dark' });
  expect([storage.getItem(`${KEY}:aside:1`), load(settingsFormat).theme]).toEqual(['{', 'dark']);
});

test('storage that throws is reported, and what it missed can still be exported', async () => {
  const { load, save, notices, currentItems } = await openPage({ getItem: fail, setItem: fail });
  expect(load(settingsFormat)).toBeUndefined();
  save(settingsFormat, { theme: 'dark' });
  expect(notices()[0].text).toContain('Cannot save');
  expect(currentItems().get('settings')).toContain('dark');
});

test('a tab that has been taken over writes nothing', async () => {
  const storage = memoryStorage();
  const { save } = await openPage(storage);
  storage.setItem('loaded-gems:tab', '+newer');
  save(settingsFormat, DEFAULT_SETTINGS);
  expect(storage.getItem(KEY)).toBeNull();
});

test('values that belong together are stored all or not at all, and later when there is room', async () => {
  const storage = memoryStorage();
  const { save, saveTogether } = await openPage(storage);
  const [left, right] = ['left', 'right'].map((name) => ({ name, version: 1 }));
  const put = (a, b) =>
    saveTogether(() => {
      save(left, { text: 'x'.repeat(a) });
      save(right, { text: 'x'.repeat(b) });
    });
  const lengths = () =>
    [left, right].map(({ name }) => JSON.parse(storage.getItem(`loaded-gems:${name}`)).text.length);
  storage.room = 300;
  expect([put(100, 0), put(0, 100), lengths()]).toEqual([true, true, [0, 100]]);
  expect([put(300, 0), lengths()]).toEqual([false, [0, 100]]);
  save(right, { text: '' });
  expect(lengths()).toEqual([0, 100]);
  storage.room = 500;
  save(right, { text: 'x' });
  expect(lengths()).toEqual([300, 1]);
});

test('a value moves from one item to another where there is no room for two of it', async () => {
  const storage = memoryStorage({ 'loaded-gems:a': 'x'.repeat(1000) });
  await openPage(Object.assign(storage, { room: 1200 }));
  const { writeAtomically, readItem } = await import('./items');
  writeAtomically(new Map(Object.entries({ b: 'x'.repeat(1050), a: '' })));
  expect(['a', 'b'].map((name) => readItem(name).length)).toEqual([0, 1050]);
});

test('a reload waits for a yes while anything is unsaved, and for nothing once there is room', async () => {
  const storage = memoryStorage();
  const { save, afterSaving, notices } = await openPage(storage);
  const reload = vi.fn();
  storage.room = 0;
  save(settingsFormat, DEFAULT_SETTINGS);
  await afterSaving(reload);
  expect([reload.mock.calls.length, notices()[0].action.label]).toEqual([0, 'Reload anyway']);
  storage.room = Infinity;
  await afterSaving(reload);
  expect([reload.mock.calls.length, storage.getItem(KEY) !== null]).toEqual([1, true]);
});
