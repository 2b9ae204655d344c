import { resolveHidden } from '../src/core/detector/blindTest';
import { dayAt, newDailyGame, secretOfDay } from '../src/core/detector/dailyTest';
import { swapName } from '../src/core/formats';
import { advance, advise, DEFAULT_RULES } from '../src/core/game';
import { dailyFormat } from '../src/store/daily/format';
import { TOP } from '../src/testing/boards';
import { playRandomly } from '../src/testing/games';
import { expect, PHONE, playerOf, preset, store, test } from './support/fixtures';
import { playAnySwap } from './support/play';

/** Stands in for the system's share sheet, and gives what was last sent through it. */
async function shareSheetOf(page) {
  await page.addInitScript(() => (navigator.share = async ({ text }) => void (window.sent = text)));
  return async () => (await page.waitForFunction(() => window.sent)).jsonValue();
}

const code = (page) => page.getByRole('img', { name: 'QR code' });

test('a copied link becomes a code for a projector', async ({ page, player, baseURL }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  // An address of this device gets a warning in place of a code.
  const site = 'https://gems.example/';
  await page.route(`${site}**`, async (route) =>
    route.fulfill({
      response: await page.request.get(route.request().url().replace(site, baseURL)),
    }),
  );
  await page.goto(`${site}#/play?seed=7`);
  await player.menu('Games');
  await player.button('Share the start').click();
  await player.button('More ways to share').click();
  await expect(page.getByLabel('Or embed it')).toHaveValue(/^<iframe src=.*seed=7&amp;embed=yes"/);
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/#\/play\?seed=7$/);
  await expect(page.getByLabel('Copy this link')).toHaveValue(copied);
  await player.button('Copy').click();
  await expect(player.button('Copied')).toBeVisible();
  await expect(code(page)).toBeInViewport({ ratio: 1 });
  expect((await code(page).boundingBox()).height).toBeGreaterThan(0.8 * page.viewportSize().height);
});

test('a challenge starts the same game with the score to beat, and a broken one still opens', async ({
  page,
  player,
}) => {
  const setup = { seed: '6', rules: DEFAULT_RULES, mode: 'short' };
  const { game } = playRandomly(setup, 30);
  const sent = await shareSheetOf(page);
  await preset(page, playRandomly({ ...setup, beat: game.tally.score - 5 }, 29).game);
  await player.open();
  await player.swap(swapName(game.start, game.turns[29].action.pair));
  await expect(page.getByRole('dialog', { name: 'Short game over' })).toContainText(
    `You beat your friend’s ${game.tally.score - 5} by 5!`,
  );
  await player.button('Share a challenge').click();
  const [, link] = (await sent()).split('\n');
  expect(new URL(link).hash).toBe(`#/play?seed=6&mode=short&beat=${game.tally.score}`);

  await page.goto(link);
  await player.shows(playRandomly(setup, 0).game);
  await page.reload();
  await expect(page.getByText(`Score to beat: ${game.tally.score}`)).toBeVisible();
  await page.getByRole('slider', { name: /Bias/ }).fill('-0.5');
  await playAnySwap(player);
  await expect(page.getByText(`Score to beat: ${game.tally.score}`)).toBeVisible();

  await player.open('seed=7&beat=<b>lots');
  await expect(page.getByRole('alert')).toContainText('beat must be a whole number');
  await player.shows(playRandomly({ seed: '7', rules: DEFAULT_RULES }, 0).game);
});

test('a complaint about a link goes with the next link, or with the view', async ({
  page,
  player,
}) => {
  const complaint = page.getByText('This link did not open');
  for (const next of ['#/play?seed=2', '#/workshop']) {
    await player.open('seed=1&cols=99');
    await expect(complaint).toBeVisible();
    await page.goto(next);
    await expect(complaint).toBeHidden();
  }
});

test('the daily game lasts through midnight, reveals its dealer, and is shared without the answer', async ({
  page,
  player,
}) => {
  const day = [0, 1, 2, 3, 4, 5, 6]
    .map((n) => dayAt(Date.UTC(2027, 2, 1)) + n)
    .find((each) => secretOfDay(each).truth === 'for');
  const next = ({ position }) =>
    resolveHidden(secretOfDay(day).dealing, position, {
      kind: 'swap',
      pair: advise(position, 'sure').pair,
    });
  let game = newDailyGame(day);
  while (game.turns.length < 19) game = advance(game, next(game));
  await store(page, dailyFormat, { games: [{ day, game }], results: [] });
  const sent = await shareSheetOf(page);
  await page.clock.install({ time: (day + 1) * 86_400_000 + 60_000 });

  await player.open();
  await player.button('Daily').click();
  await expect(player.stat('Moves left')).toHaveText('1');
  await player.swap(swapName(game.start, next(game).action.pair));
  await expect(player.button('Fair')).toBeVisible();
  await page.reload();
  await player.button('For you').click();
  await expect(page.getByRole('heading', { name: 'You were right' })).toBeVisible();
  await expect(page.getByText(/^The dealer rigged \d+ gems/)).toBeVisible();
  await expect(player.stat('Right guesses')).toHaveText('1 of 1');
  await player.button(/^Share/).click();
  expect(await sent()).toMatch(/Guessed right · 🔥 1 day\n.*#\/daily$/);
  expect(await sent()).not.toMatch(/for you|fair|against/i);

  await player.button('Today’s game').click();
  await expect(player.stat('Moves left')).toHaveText('20');
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
});

test('a pasted link has a title, a line and a picture', async ({ page }) => {
  await page.goto('#/daily');
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect(await tag('title')).toBe('Loaded Gems');
  expect(await tag('description')).toContain('match-3');
  const picture = await page.request.get(await tag('image'));
  expect(picture.headers()['content-type']).toBe('image/jpeg');
});

test('an embed plays at 320 px, and leaves its host and the reader’s own game alone', async ({
  page,
  player,
  context,
  baseURL,
}) => {
  await player.open('seed=mine');
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();

  const host = await context.newPage();
  const frames = [`play?board=${TOP}&`, 'explain?'].map(
    (view) => `<iframe src="./#/${view}embed=yes" width="320" height="560"></iframe>`,
  );
  const body = `<input autofocus><p style="height:150vh"></p>${frames.join('')}`;
  await host.route('**/article', (route) => route.fulfill({ contentType: 'text/html', body }));
  await host.goto(`${baseURL}article`);
  const [game, stepper] = host.mainFrame().childFrames().map(playerOf);
  await game.atRest();
  await stepper.atRest();
  await expect(host.locator('input')).toBeFocused();
  expect(await host.evaluate(() => scrollY)).toBe(0);
  for (const frame of host.mainFrame().childFrames()) {
    await expect(frame.getByRole('navigation', { name: 'Views' })).toHaveCount(0);
    expect(await frame.getByRole('main').evaluate((main) => main.scrollWidth)).toBe(320);
    await expect(frame.getByRole('link', { name: 'Open in Loaded Gems' })).toHaveAttribute(
      'href',
      /#\/(?!.*embed)/,
    );
  }

  const entries = await host.evaluate(() => history.length);
  await game.swap('c1-c2');
  await game.button(/Step through/).click();
  await expect(game.button('Next step')).toBeVisible();
  await expect(host.frames()[1].getByRole('link', { name: 'Open in Loaded Gems' })).toHaveAttribute(
    'href',
    `${baseURL}#/play?board=${TOP}`,
  );
  expect(await host.evaluate(() => history.length)).toBe(entries);
  expect(await stored()).toEqual(before);
  await expect(player.grid).toBeVisible();
});

test.describe('a phone on the local network', () => {
  test.use({ ...PHONE, baseURL: 'http://gems.test/', serviceWorkers: 'allow' });

  test('plays, saves, shares and opens every view without a secure context', async ({
    page,
    player,
  }) => {
    // Answered from the build, so nothing leaves this machine.
    await page.context().route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({ path: `dist${pathname.replace(/\/$/, '/index.html')}` });
    });
    await player.open('dealer=stingy');
    expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
      false,
      false,
    ]);
    await player.menu(/^Auto move/);
    await expect(player.score).not.toHaveText('0');
    await player.atRest();
    const board = await player.drawn();
    await page.reload();
    await expect.poll(player.drawn).toBe(board);

    await player.menu('Games');
    await player.button('Share the replay').click();
    await expect(code(page)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('alert')).toHaveCount(0);
    await page.goto((await page.getByLabel('Copy this link').inputValue()).split('\n').at(-1));
    await expect(page.getByText(/points in 1 move/)).toBeVisible();
    await expect(code(page)).toHaveCount(0);

    for (const view of ['explain', 'levels?level=1', 'rigged?trial=a']) {
      await page.goto(`#/${view}`);
      await page.reload();
      await expect(player.grid).toBeVisible();
    }
    await page.goto('#/lab?games=5');
    await expect(page.getByRole('status')).toHaveText('Done');
  });
});
