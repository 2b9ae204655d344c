import { DEFAULT_RULES } from '../src/core/game';
import { encodeReplay } from '../src/core/replay/file';
import { DEFAULT_SETTINGS, settingsFormat } from '../src/store/settings/format';
import { CHAIN, TOP } from '../src/testing/boards';
import { gameAfter, gameOn, playRandomly } from '../src/testing/games';
import { expect, preset, store, test } from './support/fixtures';
import { translate } from './support/mishaps';
import { hurried, playAnySwap } from './support/play';

const SMALL = { width: 360, height: 640 };

test('every view survives translation, and its numbers do not go stale', async ({
  page,
  player,
}) => {
  await hurried(page);
  await player.open(`seed=22&board=${CHAIN}`);
  await translate(page);
  await expect(page.locator('dt font').first()).toBeVisible();
  await player.swap('c6-c7');
  await player.shows(gameAfter(gameOn(CHAIN, '22'), 'c6-c7'));
  await page.getByRole('slider').fill('1');
  await playAnySwap(player);
  await expect(page.locator('dd').first()).toHaveText('2');
  await expect(page.getByText(/^Dealer: .* you$/)).toBeVisible();

  await page.goto('#/explain?move=last');
  for (let step = 0; step < 5; step++) await player.button('Next step').click();
  await expect(page.getByRole('table', { name: 'Numbers' })).not.toContainText(/[-−]1/);
  await page.goto('#/levels?level=11');
  await playAnySwap(player);
  await expect(page.getByText('29', { exact: true })).toBeVisible();
  await page.goto('#/lab?dealer=fair,stingy&games=200');
  await expect(page.getByText('400 games', { exact: true })).toBeVisible();
  await page.goto('#/rigged?tab=detector');
  await page.getByText('Weigh more games').click();
  await player.button('Add this game').click();
  await expect(player.button('Take this game out')).toBeVisible();
});

test('letter keys work on a Russian layout', async ({ page, player }) => {
  await player.open(`seed=5&board=${TOP}`);
  const press = (key, code) => player.cell('a1').dispatchEvent('keydown', { key, code });
  await press('ц', 'KeyW');
  await expect(page.getByText('Row 1: red, red')).toBeAttached();
  await press('ф', 'KeyA');
  await expect(player.stat('Moves')).toHaveText('1');
});

test('with a large default font, nothing runs off a small screen', async ({ page, player }) => {
  const setup = { seed: 'w'.repeat(64), rules: DEFAULT_RULES, mode: 'short' };
  const session = await page.context().newCDPSession(page);
  await page.setViewportSize(SMALL);
  await preset(page, playRandomly(setup, 30).game);
  const strays = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('body, main, dialog[open] > div, button, a, h1, h2, p')]
        .filter((each) => each.checkVisibility() && !each.closest('.visually-hidden, table, pre'))
        .filter(
          (each) =>
            each.getBoundingClientRect().right > 361 ||
            (each.matches('body, main, div') && each.scrollWidth > each.clientWidth),
        )
        .map((each) => `${each.tagName} ${each.textContent.slice(0, 30)}`),
    );
  async function fits(name) {
    for (const standard of [20, 32, 16]) {
      await session.send('Page.setFontSizes', { fontSizes: { standard } });
      await expect(page.locator('html')).toHaveCSS('font-size', `${standard}px`);
      await expect
        .configure({ soft: true })
        .poll(strays, { message: `${name} at ${standard} px`, timeout: 5000 })
        .toEqual([]);
    }
  }

  await player.open();
  await fits('play');
  await player.button('Summary').click();
  await player.button('Watch the replay').waitFor();
  await fits('the summary');
  await player.button('Watch the replay').click();
  await player.button('Next move').waitFor();
  await fits('a replay');
  for (const [view, text] of [
    ['explain', 'Numbers'],
    ['levels', 'Choose the director'],
    ['levels?level=16', 'Moves left'],
    ['lab', 'Or ask your own'],
    ['lab?games=5', 'Done'],
    ['rigged', 'The blind test'],
    ['rigged?trial=a', 'Moves left'],
    ['rigged?tab=detector', 'The detector says'],
  ]) {
    await page.goto(`#/${view}`);
    await page.getByText(text).or(page.getByLabel(text)).first().waitFor();
    await fits(view);
  }
});

test('a link is promised to the clipboard within the tap, and shown if that is refused', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    navigator.clipboard.write = () => {
      window.during = window.event?.type;
      return Promise.reject(new Error('Refused'));
    };
  });
  await preset(page, playRandomly({ seed: 'mine', rules: DEFAULT_RULES }, 3).game);
  await player.open();
  const field = page.getByLabel('Copy this link');
  await player.menu('Games');
  await player.button('Share the replay').click();
  await expect(field).toHaveValue(/#\/replay\?game=[\w-]{100}/);
  expect(await page.evaluate(() => window.during)).toBe('click');

  await page.keyboard.press('Escape');

  // The start is the one that was played, whoever deals now.
  await player.settings('Choose the dealer');
  await page.getByRole('radio', { name: 'Generous' }).check();
  await player.menu('Games');
  await player.button('Share the start').click();
  await expect(field).toHaveValue(/#\/play\?seed=mine$/);
});

test('a replay shows the numbers on the gems too', async ({ page }) => {
  await store(page, settingsFormat, { ...DEFAULT_SETTINGS, numbers: true });
  await page.goto(`#/replay?game=${await encodeReplay(gameOn(TOP))}`);
  await expect(page.locator('[data-gem="5"]').first()).toHaveText('5');
});

test('an old browser is told so', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('');
  await expect(
    page.getByText('The game needs Safari 16.4, Chrome 111 or Firefox 121'),
  ).toBeVisible();
});
