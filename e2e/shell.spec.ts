import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { TOP } from '../src/testing/boards';
import { gameAfter, gameOn } from '../src/testing/games';
import { expect, holdTime, test } from './support/fixtures';
import { playAnySwap } from './support/play';

test('a phone plays on 150 kB of gzipped script, and animates on 175', async ({ page, player }) => {
  const scripts = [];
  const kilobytes = async () =>
    (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  page.on('response', (reply) => reply.url().endsWith('.js') && scripts.push(reply.body()));
  const features = new Promise((hold) => page.route(/motionFeatures/, hold));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./');
  await player.atRest();
  const held = await features;
  const drawn = await kilobytes();

  // The first move needs no more script. A worker then works out what it was worth.
  await page.route(/\.js$/, () => undefined);
  await player.open(`seed=5&board=${TOP}`);
  await player.swap('c1-c2');
  await player.shows(gameAfter(gameOn(TOP, '5'), 'c1-c2'));

  await Promise.all([page.waitForResponse(/motionFeatures/), held.continue()]);
  const inAll = await kilobytes();
  console.log(`Script, gzipped: ${drawn} kB to draw the board, and ${inAll} kB in all`);
  expect(drawn).toBeLessThanOrEqual(150);
  expect(inAll).toBeGreaterThan(drawn);
  expect(inAll).toBeLessThanOrEqual(175);
  await expect(async () => {
    await player.drag('g8', 'h8');
    const moving = () => document.getAnimations().some(({ effect }) => effect.target.dataset.gem);
    expect(await page.evaluate(moving)).toBe(true);
  }).toPass();
});

test('no script imports a worker’s entry, which WebKit would run a second time', () => {
  const scripts = readdirSync('dist/assets').filter((name) => name.endsWith('.js'));
  const importsEntry = (name) =>
    /from ?["'`]\.\/\w+\.worker-/.test(readFileSync(`dist/assets/${name}`, 'utf8'));
  expect(scripts.filter((name) => name.includes('.worker-')).length).toBeGreaterThan(0);
  expect(scripts.filter(importsEntry)).toEqual([]);
});

test('the board, the score and the buttons fit every screen', async ({ page, player }) => {
  const screens = '320x568 360x640 568x320 390x844 844x390 768x1024 1024x768 1280x720 2560x1440';
  for (const rules of ['seed=1', 'cols=5&rows=10', 'cols=10&rows=5']) {
    await player.open(rules);
    for (const [width, height] of screens.split(' ').map((size) => size.split('x').map(Number))) {
      await page.setViewportSize({ width, height });
      for (const part of [
        player.grid,
        player.score,
        page.getByRole('slider'),
        player.button('More'),
      ]) {
        await expect(part, `${rules} at ${width} × ${height}`).toBeInViewport({ ratio: 0.999 });
      }
      const overflow = (main) =>
        main.scrollHeight - main.clientHeight + main.scrollWidth - main.clientWidth;
      expect(await page.getByRole('main').evaluate(overflow)).toBe(0);
      const cell = await player.cell('a1').boundingBox();
      expect(cell.width).toBeCloseTo(cell.height, 0);
      expect(cell.width).toBeGreaterThanOrEqual(24);
    }
  }
});

test('the board keeps clear of a notch', async ({ page, player }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 60, bottom: 21 } });
  await player.open();
  const { x, y, height } = await player.grid.boundingBox();
  expect(x).toBeGreaterThanOrEqual(60);
  expect(y + height).toBeLessThanOrEqual(375 - 21);
});

test('a link sets the game, and a bad one is named and loses nothing', async ({ page, player }) => {
  await player.open('seed=7&cols=5&rows=6&colors=4');
  const board = await player.drawn();
  expect(board).toMatch(/^([0-3]{5}\/){5}[0-3]{5}$/);
  await player.open('cols=<b>40');
  await expect(page.getByRole('alert')).toContainText(
    'cols must be a whole number from 5 to 10, not “<b>40”',
  );
  expect(await player.drawn()).toBe(board);
});

test('there are four views, and the workshop is in the menu, saying so while it loads', async ({
  page,
  player,
}) => {
  await player.open();
  const views = page.getByRole('navigation', { name: 'Views' }).getByRole('link');
  await expect(views).toHaveText(['Play', 'Levels', 'Explain', 'Is it rigged?']);
  const held = new Promise((resolve) => page.route(/WorkshopView.*js/, resolve));
  await player.menu('Workshop');
  await expect(page.getByText('Loading…')).toBeVisible();
  await (await held).continue();
  await page.getByRole('link', { name: 'The lab' }).click();
  await expect(page).toHaveURL(/#\/lab$/);
});

test('the bare address opens whatever was played last', async ({ page, player }) => {
  for (const [address, view] of [
    ['#/levels?level=1', 'Levels'],
    ['#/play', 'Play'],
  ]) {
    await page.goto(address);
    await playAnySwap(player);
    await page.goto('');
    await expect(page.getByRole('link', { name: view, exact: true })).toHaveAttribute(
      'aria-current',
      'page',
    );
  }
});

test('an unknown address has a way back', async ({ page, player }) => {
  await page.goto('#/nowhere');
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await player.atRest();
});

test('the theme can be changed, and is remembered', async ({ page, player }) => {
  await player.open();
  await player.button('Dark theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(19, 13, 36)');
});

test('a passing notice keeps clear of the navigation', async ({ page, player }) => {
  await page.clock.install();
  await player.open('dealer=cruel');
  await holdTime(page);
  await page.getByRole('slider').press('ArrowRight');
  const notice = page.getByText('has no bias to change').locator('..');
  const links = page.getByRole('navigation', { name: 'Views' }).getByRole('link');
  for (const width of [840, 1000, 1024, 1280]) {
    await page.setViewportSize({ width, height: 768 });
    const link = await links.last().boundingBox();
    await expect(async () => {
      const { x, y } = await notice.boundingBox();
      expect(x >= link.x + link.width || y >= link.y + link.height).toBe(true);
    }).toPass();
  }
});

test('a notice that stays covers nothing, and can be pressed above a sheet', async ({
  page,
  player,
}) => {
  await player.open('cols=40');
  const notice = page.getByRole('alert').locator('..');
  for (const viewport of [
    { width: 1280, height: 800 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(viewport);
    await expect(async () => {
      const { y, height } = await notice.boundingBox();
      expect(y + height).toBeLessThanOrEqual((await page.getByRole('banner').boundingBox()).y);
    }).toPass();
    await expect(page.getByRole('navigation', { name: 'Views' })).toBeInViewport({ ratio: 0.99 });
  }
  await player.button('More').click();
  await expect(page.getByRole('dialog', { name: 'More' })).toBeVisible();
  await player.button('Dismiss').click();
  await expect(notice).toBeHidden();
  await expect(page.getByRole('dialog', { name: 'More' })).toBeVisible();
});

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  test('on a phone, no field has text so small that iOS would zoom to it', async ({ page }) => {
    await page.goto('#/dealer');
    await expect(page.locator('[contenteditable]').first()).toBeAttached();
    const sizes = await page
      .locator('input, select, textarea, [contenteditable]')
      .evaluateAll((fields) => fields.map((each) => parseFloat(getComputedStyle(each).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  });
});
