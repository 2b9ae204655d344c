import { readFileSync } from 'node:fs';
import { isDead, legalSwaps, pick, randomStream } from '../src/core/engine';
import { STORY_PAGES } from '../src/core/story/scenes';
import { decode } from '../src/platform/storage/format';
import { gameFormat } from '../src/store/freePlay/format';
import { historyFormat } from '../src/store/history/format';
import { TOP } from '../src/testing/boards';
import { boardOn } from './support/boardOn';
import { expect, test } from './support/fixtures';
import { fillStorage, freeStorage, translate } from './support/mishaps';
import { playAnySwap } from './support/play';

const { MONKEY_STEPS = '200', MONKEY_SEED = '1' } = process.env;

const SET = readFileSync('src/testing/stored/set-link.v1.txt', 'utf8').trim().slice(2);

/** A tenth of the steps are taken in an embed. */
const EMBED_STEPS = Math.round(Number(MONKEY_STEPS) / 10);
const APP_STEPS = Number(MONKEY_STEPS) - EMBED_STEPS;

/** Each gets its turn, however few the steps. */
const STOPS = [
  'play',
  'explain',
  'explain?move=last',
  `explain?board=${TOP}`,
  'levels',
  'levels?level=1',
  'levels?level=13&director=surprise',
  'levels?level=arcade-9&director=profit',
  'levels?page=editor&level=arcade-5',
  SET,
  `${SET}&at=1`,
  'play?ruleset=arcade&bias=0.5',
  'dealer',
  'lab',
  'lab?level=2&moves=5,9&games=9',
  'rigged',
  'rigged?trial=monkey',
  'rigged?tab=detector',
  'replay',
  'daily',
  ...STORY_PAGES.map((scene) => `story?scene=${scene}`),
  'read',
  'rigged?tab=class',
  'workshop',
];
const KEYS =
  'a a a h u y r ? s Enter Space Escape Tab ArrowUp ArrowDown ArrowLeft ArrowRight PageDown PageUp'.split(
    ' ',
  );
const SCREENS = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 720],
];

/** What the monkey can do. None of it waits for the page to be ready. */
function anticsOf(page, random, reload) {
  const press = () => page.keyboard.press(pick(KEYS, random));
  const spot = () => ['width', 'height'].map((side) => random() * page.viewportSize()[side]);

  const useControl = () =>
    page.evaluate((roll) => {
      const scope = document.querySelector(':modal') ?? document;
      // Erasing is the one way to lose a game on purpose.
      const controls = [
        ...scope.querySelectorAll('main a, button, summary, [type=radio], [type=checkbox]'),
      ].filter(
        (each) =>
          each.checkVisibility() &&
          !each.disabled &&
          !/Erase|Import|Open a? ?replay/.test(each.textContent),
      );
      controls[Math.floor(roll * controls.length)]?.click();
    }, random());

  async function drag() {
    const [x, y] = spot();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + pick([-50, 0, 50], random), y + pick([-50, 0, 50], random));
    await page.mouse.up();
  }
  async function swap() {
    const board = await boardOn(page);
    if (!board || isDead(board)) return;
    for (const cell of pick(legalSwaps(board), random)) {
      const box = await page.evaluate(
        (at) =>
          document
            .querySelector(`[role=grid] [data-cell="${at}"]`)
            ?.getBoundingClientRect()
            .toJSON(),
        cell,
      );
      if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    }
  }
  function resize() {
    const [width, height] = pick(SCREENS, random);
    return page.setViewportSize({ width, height });
  }
  const hideAndShow = () =>
    page.evaluate(() => {
      for (const value of [true, false]) {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }
    });
  async function backOrForward() {
    const way = pick(['Back', 'Forward'], random);
    if (await page.evaluate((to) => navigation[`canGo${to}`], way)) await page[`go${way}`]();
  }
  const weights = [
    [swap, 6],
    [useControl, 8],
    [press, 4],
    [drag, 2],
    [resize, 1],
    [hideAndShow, 1],
    [backOrForward, 1],
    [reload, 2],
    [() => translate(page), 1],
    [() => page.mouse.dblclick(...spot(), { delay: 20 }), 2],
    [() => (random() < 0.4 ? fillStorage(page, pick([0, 100], random)) : freeStorage(page)), 1],
  ];
  return weights.flatMap(([antic, weight]) => Array(weight).fill(antic));
}

/** Notes which game was on the board each time that the page calls one safe. The name outlasts a reload. */
function watchPromises() {
  let onBoard;
  for (const type of ['click', 'keydown', 'popstate']) {
    addEventListener(
      type,
      () => {
        onBoard = window.failed
          ? undefined
          : JSON.parse(localStorage['loaded-gems:game'] ?? '{}').game;
      },
      true,
    );
  }
  new MutationObserver((changes) => {
    const added = changes
      .flatMap(({ addedNodes }) => [...addedNodes])
      .filter(({ nodeName }) => nodeName === 'DIV');
    if (added.some(({ textContent }) => textContent.includes('Cannot save'))) window.failed = true;
    if (
      !onBoard ||
      !added.some(({ textContent }) => textContent.includes('Your game was put aside'))
    )
      return;
    window.name = JSON.stringify([
      ...JSON.parse(window.name || '[]'),
      `${onBoard.seed} ${onBoard.start}`,
    ]);
  }).observe(document, { subtree: true, childList: true });
}

/** Links to other tabs would lead off this machine, or pause the monkey's own tab. */
function stayInTab() {
  window.open = () => null;
  addEventListener(
    'click',
    (event) => event.target.closest?.('[target=_blank]') && event.preventDefault(),
    true,
  );
}

const expectUnbroken = async (page, step) =>
  expect(await page.evaluate(() => document.body?.textContent ?? ''), `step ${step}`).not.toMatch(
    /Something cracked|could not be opened/,
  );

test.beforeEach(({ page }) => {
  test.setTimeout(240_000 + 1000 * Number(MONKEY_STEPS));
  return page.addInitScript(stayInTab);
});

test('a monkey leaves no error, no stuck board and no lost game', async ({ page, player }) => {
  const random = randomStream(MONKEY_SEED, 'bot');
  const antics = anticsOf(page, random, reload);
  const stored = (name) => page.evaluate((key) => localStorage[key], `loaded-gems:${name}`);
  await page.addInitScript(watchPromises);

  /** Each game that was said to be put aside is on the board or in the history. */
  async function reload() {
    const promised = await page.evaluate(() => JSON.parse(window.name || '[]'));
    await page.reload();
    const { games = [] } = JSON.parse((await stored('history')) ?? '{}');
    const kept = [await stored('game'), ...games.map(({ saved }) => saved)].map(
      (text) => JSON.parse(text).game,
    );
    expect(kept.map(({ seed, start }) => `${seed} ${start}`)).toEqual(
      expect.arrayContaining(games.length < 30 ? promised : []),
    );
  }

  /** Waits for the view, or most of its steps would fall on an empty page. */
  async function visit(address) {
    await page.goto(`#/${address}`);
    await page.locator('main :is(button, a, [role=grid])').first().waitFor({ state: 'attached' });
    if (address !== 'read') return;
    await page.locator('input[type=file]').setInputFiles(screenshot);
    await page.getByText('Looking for the board').waitFor({ state: 'hidden' });
  }

  await player.open('seed=monkey');
  const screenshot = {
    name: 'shot.png',
    mimeType: 'image/png',
    buffer: await player.grid.screenshot(),
  };
  const stay = Math.max(1, Math.min(8, Math.floor(APP_STEPS / STOPS.length)));

  for (let step = 0; step < APP_STEPS; step++) {
    // Free play is where games are put aside, so the monkey keeps coming back to it.
    if (step % 20 === 18) {
      await page.goto('#/play');
      await page.keyboard.press('a');
      await page.keyboard.press('r');
    }
    if (step % stay === 0) await visit(STOPS[(step / stay) % STOPS.length]);
    await pick(antics, random)();
    await expectUnbroken(page, step);
  }

  await freeStorage(page);
  await reload();
  await page.goto('#/rigged');
  await page.goto('#/play');
  await player.atRest();
  const { game } = decode(gameFormat, await stored('game'));
  await player.shows(game);
  await page.reload();
  await player.shows(game);
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('aside'))),
  ).toEqual([]);
  await page.goto(`#/play?board=${TOP}`);
  await playAnySwap(player);
  await expect(player.stat('Moves')).toHaveText('1');
  if (game.turns.length > 0)
    expect(decode(historyFormat, await stored('history')).games[0].score).toBe(game.tally.score);
});

test('a monkey in an embed stays there, and stores nothing', async ({ page, player }) => {
  const random = randomStream(MONKEY_SEED, 'bot');
  const antics = anticsOf(page, random, () => page.reload());
  for (let step = 0; step < EMBED_STEPS; step++) {
    if (step % 10 === 0) {
      await page.goto(`#/${step % 20 ? 'explain?' : 'play?seed=monkey&'}embed=yes`);
      await player.grid.waitFor({ state: 'attached' });
    }
    await pick(antics, random)();
    await expectUnbroken(page, step);
    expect(page.url(), `step ${step}`).toContain('embed=yes');
  }
  await freeStorage(page);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});
