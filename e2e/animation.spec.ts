import { CHAIN, ELL, TOP } from '../src/testing/boards';
import { gameAfter, gameOn } from '../src/testing/games';
import { expect, holdTime, test } from './support/fixtures';

/** Records the keyframes of every gem animation that the page starts. */
async function recordMotion(page) {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.motions = [];
    Element.prototype.animate = function (keyframes, options) {
      if (this.dataset.gem) window.motions.push(keyframes.transform);
      return animate.call(this, keyframes, options);
    };
  });
  return () => page.evaluate(() => window.motions);
}

const at = (col, row) => `translate(${col * 100}%, ${row * 100}%) scale(1)`;

test('a refused swap nudges and returns, each time', async ({ page, player }) => {
  const motions = await recordMotion(page);
  await page.clock.install();
  await player.open(`board=${TOP}`);
  await holdTime(page);
  await player.drag('g8', 'h8');
  await player.drag('g8', 'h8');
  await page.clock.resume();
  await player.shows(gameOn(TOP));
  await expect(player.stat('Moves')).toHaveText('0');
  await expect(page.getByText('No move spent').first()).toBeVisible();

  const ofG8 = (await motions()).filter(([start]) => start === at(6, 7));
  expect(ofG8.map((path) => [path[1], path.at(-1)])).toEqual(
    Array(2).fill([at(6.42, 7), at(6, 7)]),
  );
});

test('survivors fall, and only new gems come from above the edge', async ({ page, player }) => {
  const motions = await recordMotion(page);
  const game = gameAfter(gameOn(ELL, '1'), 'c2-c3');
  await page.clock.install();
  await player.open(`seed=1&board=${ELL}`);
  await holdTime(page);
  await player.swap('c2-c3');
  await page.clock.runFor(300);
  const falls = (await motions()).filter((path) => path.length === 4 && path[1] === path[3]);
  expect(falls.filter(([start]) => start.includes(', -'))).toHaveLength(5);
  expect(falls.map((path) => [path[0], path.at(-1)])).toContainEqual([at(2, 0), at(2, 3)]);
  await page.clock.resume();
  await player.shows(game);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`a move in which nothing falls scores once (${reducedMotion})`, async ({ page, player }) => {
    const motions = await recordMotion(page);
    await page.emulateMedia({ reducedMotion });
    await player.open(`seed=5&board=${TOP}`);
    await player.swap('c1-c2');
    await player.shows(gameAfter(gameOn(TOP, '5'), 'c1-c2'));
    await expect(player.score).toHaveText('3');
    await player.cell('e5').click();
    await expect(player.cell('e5')).toHaveAttribute('aria-selected', 'true');
    if (reducedMotion === 'reduce') {
      for (const path of await motions()) expect(path[0]).toBe(path[1]);
    }
  });
}

test('a reshuffle is announced', async ({ page, player }) => {
  await page.clock.install();
  await player.open(`seed=1&board=${TOP}`);
  await holdTime(page);
  await player.swap('c1-c2');
  await page.clock.runFor(800);
  await expect(player.grid.getByText('No swaps left')).toBeVisible();
  await page.clock.resume();
  await player.shows(gameAfter(gameOn(TOP, '1'), 'c1-c2'));
});

test('100 moves at top speed leave exactly 64 gems', async ({ page, player }) => {
  await player.open('seed=fast');
  await expect(async () => {
    for (let press = 0; press < 20; press++) await page.keyboard.press('a');
    expect(Number(await player.stat('Moves').textContent())).toBeGreaterThanOrEqual(100);
  }).toPass({ intervals: [0] });
  await player.atRest();
  expect(await player.drawn()).toMatch(/^(\d{8}\/){7}\d{8}$/);
  await expect(player.grid.locator('[class*=gem-]')).toHaveCount(64);
});

test('a page that is hidden in mid-cascade reaches the same board', async ({ page, player }) => {
  await page.clock.install();
  await player.open(`seed=22&board=${CHAIN}`);
  await holdTime(page);
  await player.swap('c6-c7');
  await page.clock.runFor(400);
  await expect(player.grid).toHaveAttribute('aria-busy', 'true');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await player.shows(gameAfter(gameOn(CHAIN, '22'), 'c6-c7'));
  await expect(player.stat('Best combo')).toHaveText('×8');
});

test('in grayscale, all gems, the selection and the hint differ', async ({ page, player }) => {
  await player.open('seed=1&board=0123456/2345601/4560123/6102345/0034560');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const pictures = [];
  const shoot = async (name) =>
    pictures.push((await player.cell(name).screenshot()).toString('base64'));
  for (const name of ['a1', 'b1', 'c1', 'd1', 'e1', 'f1', 'g1']) await shoot(name);
  await player.cell('a1').click();
  await shoot('a1');
  await page.keyboard.press('h');
  const hinted = /Try swapping \w+ (\w+)/.exec(
    await page.getByText('Try swapping').first().textContent(),
  )[1];
  await shoot(hinted);
  await player.cell('a1').click();
  await shoot(hinted);

  const grays = await page.evaluate(
    (all) =>
      Promise.all(
        all.map(async (data) => {
          const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
          const context = new OffscreenCanvas(32, 32).getContext('2d');
          context.filter = 'grayscale(1)';
          context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 32, 32);
          return [...context.getImageData(0, 0, 32, 32).data].filter((_, i) => i % 4 === 0);
        }),
      ),
    pictures,
  );
  const shareUnlike = (a, b) => a.filter((gray, i) => Math.abs(gray - b[i]) > 40).length / a.length;
  for (const [i, a] of grays.slice(0, 9).entries()) {
    for (const b of grays.slice(i + 1, 9)) expect(shareUnlike(a, b)).toBeGreaterThan(0.08);
  }
  expect(shareUnlike(grays[8], grays[9])).toBeGreaterThan(0.08);
});

test('a notice that arrives while another fades can leave too', async ({ page, player }) => {
  const notices = page.getByRole('region', { name: 'Notices' });
  const isStill = () => notices.evaluate((region) => !region.getAnimations({ subtree: true })[0]);
  await player.open('seed=1');
  for (const seed of [1, 2, 3]) {
    await page.goto(`#/levels?level=1&seed=${seed}`);
    await expect(notices).toContainText('Ignoring seed');
    await notices.evaluate(async (region) => {
      const notice = region.firstElementChild;
      notice.querySelector('button').click();
      while (notice.isConnected && getComputedStyle(notice).opacity === '1')
        await new Promise(requestAnimationFrame);
      location.hash = '#/levels?level=1&nonsense=1';
    });
    await expect(notices).toContainText('nonsense');
    await expect.poll(isStill).toBe(true);
    await player.button('Dismiss').click();
    await expect(notices).toBeEmpty();
  }
});
