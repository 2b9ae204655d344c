import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';

const database = vi.hoisted(() => ({ texts: new Map(), isBroken: false, hiccups: 0 }));

vi.mock('./database', () => ({
  async readDatabase() {
    if (database.isBroken || database.hiccups-- > 0) throw new Error('refused');
    return [...database.texts];
  },
  async writeDatabase(texts) {
    if (database.isBroken) throw new Error('refused');
    for (const [key, text] of texts)
      if (text === null) database.texts.delete(key);
      else database.texts.set(key, text);
  },
}));

const schema = v.object({ text: v.string() });
const [game, history, editor] = ['game', 'history', 'editor'].map((name) => ({
  name,
  label: name,
  version: 1,
  schema,
}));
const long = (characters, letter = 'x') => ({ text: letter.repeat(characters) });
const localSize = () =>
  Object.entries({ ...localStorage })
    .flat()
    .join('').length;

function openPage() {
  vi.resetModules();
  return import('./storedStore');
}

beforeEach(() => {
  localStorage.clear();
  Object.assign(database, { texts: new Map(), isBroken: false, hiccups: 0 });
});

test('whatever is saved, localStorage stays under 2.5 million characters, and all of it opens', async () => {
  const { save, storeNow } = await openPage();
  const sizes = [1_500_000, 2_600_000, 800_000];
  [game, history, editor].forEach((format, i) => save(format, long(sizes[i])));
  expect(await storeNow()).toBe(true);
  expect(localSize()).toBeLessThan(2_470_000);
  const { load } = await openPage();
  expect([game, history, editor].map((format) => load(format).text.length)).toEqual(sizes);
});

test('what an older app stored beyond that moves out whole at the next save', async () => {
  for (const { name } of [game, history])
    localStorage.setItem(`loaded-gems:${name}`, JSON.stringify({ version: 1, ...long(2e6) }));
  const { save, storeNow } = await openPage();
  save(editor, long(1));
  await storeNow();
  expect(localSize()).toBeLessThan(2_470_000);
  const { load } = await openPage();
  expect([game, history].map((format) => load(format).text.length)).toEqual([2e6, 2e6]);
});

test('the last of several quick changes stands, and no earlier copy is left behind', async () => {
  const { save, storeNow, hasUnsaved } = await openPage();
  for (const letter of 'abc') save(game, long(3e6, letter));
  expect(hasUnsaved.getState()).toBe(true);
  await storeNow();
  expect([hasUnsaved.getState(), database.texts.size]).toEqual([false, 1]);
  const page = await openPage();
  expect(page.load(game).text[0]).toBe('c');
  page.save(game, long(1));
  expect(database.texts.size).toBe(0);
});

test('what IndexedDB twice fails to give is set aside, not as damaged, and is whole at a later start', async () => {
  const first = await openPage();
  first.save(game, long(3e6));
  await first.storeNow();
  database.hiccups = 1;
  expect((await openPage()).load(game).text).toHaveLength(3e6);
  database.isBroken = true;
  expect((await openPage()).load(game)).toBeUndefined();
  const { noticeQueue } = await import('../notices');
  expect(noticeQueue.getState().notices[0].text).toContain('storage did not answer. Reload');
  database.isBroken = false;
  const { currentItems } = await openPage();
  expect(JSON.parse(currentItems().get('game:aside:1')).text).toHaveLength(3e6);
});
