import { LEVELS, NEW_CAREER, newAttempt } from '../src/core/levels';
import { levelsFormat } from '../src/store/levels/format';
import { expect, store, test } from './support/fixtures';
import { hurried, playAnySwap } from './support/play';

const storedCareer = (page) =>
  page.evaluate(() => JSON.parse(localStorage['loaded-gems:levels']).career);

/** Level 11 as a stored attempt, with a known seed and so few moves that the test stays short. */
function storeAttempt(page, changes = {}) {
  const level = { ...LEVELS[10], moveLimit: 2, goal: [{ count: 120 }] };
  const attempt = {
    key: JSON.stringify([{ level: '11' }, null]),
    level,
    director: 'profit',
    secret: false,
    game: newAttempt(level, 'wall'),
    log: [],
    rehearsal: false,
    settled: false,
    ...changes,
  };
  const career = { ...NEW_CAREER, recent: Array(10).fill(true) };
  return store(page, levelsFormat, {
    career,
    choice: 'profit',
    allOpen: false,
    attempts: [attempt],
  });
}

test.beforeEach(({ page }) => hurried(page));

test('lose a level, buy moves, use a bomb, reload, win, and read the reveal', async ({
  page,
  player,
}) => {
  await storeAttempt(page);
  await page.goto('#/levels?level=11');
  await expect(page.getByRole('list', { name: 'Pushes' })).toContainText('meant to lose');
  for (const left of ['1', '0']) {
    await playAnySwap(player);
    await expect(player.stat('Moves left')).toHaveText(left);
  }
  await expect(page.getByText('One-time offer')).toBeVisible();
  await player.button('Buy for $1 of play money').click();
  await player.button('Shop').click();
  await player.button('Buy for $3 of play money').click();

  async function bomb(left) {
    await player.button(`Bomb (${left})`).click();
    await player.cell('d7').click();
    await expect(player.button(`Bomb (${left - 1})`)).toBeAttached();
  }
  await bomb(10);
  await page.reload();
  await expect(player.stat('Moves left')).toHaveText('5');
  for (let left = 9; !(await storedCareer(page)).stars[11]; left--) await bomb(left);

  const reveal = page.getByRole('dialog', { name: 'Level 11: Diamond, won' });
  await expect(reveal).toContainText('The director was Profit');
  await expect(reveal).toContainText(/The wall, on \d moves/);
  await expect(reveal).toContainText('Purchase boost');
  await expect(reveal).toContainText(/Random bot wins this level \d+%/);
  await expect(
    reveal
      .getByRole('img', { name: /Each rule/ })
      .locator('rect')
      .first(),
  ).toBeVisible();
  expect(await storedCareer(page)).toMatchObject({ spent: 4, recent: Array(11).fill(true) });
  await player.button('Watch the replay').click();
  await page.getByLabel('Timeline').fill('3');
  await expect(page.getByText('Move 3: a bomb on d7')).toBeVisible();
  await player.button('Explain this move').click();
  await player.button('Next step').click();
  await expect(page.getByRole('table', { name: 'Numbers' }).getByText(/[-−]1/)).toHaveCount(9);
});

test('a secret director stays secret until one tap declines the offer', async ({
  page,
  player,
}) => {
  await storeAttempt(page, { director: 'kind', secret: true });
  await page.goto('#/levels?level=11');
  await playAnySwap(player);
  await expect(page.getByRole('main')).not.toContainText(/Kind|Weighted|Rigging/);
  await expect(page.locator('[data-steered]')).toHaveCount(0);
  await expect(player.button('Step through')).toBeDisabled();
  await playAnySwap(player);
  await player.button('No thanks').click();
  await expect(page.getByText('The secret director was Kind')).toBeVisible();
  await player.button('Retry').click();
  await expect(player.stat('Moves left')).toHaveText('30');
});

test('"what if" fires a rule, and leaves the real history alone', async ({ page, player }) => {
  await page.goto('#/levels?level=11');
  await page.getByRole('radio', { name: 'What if' }).check();
  await player.button('Away for 3 days').click();
  await expect(page.getByRole('list', { name: 'Pushes' })).toContainText('You were away');
  await player.button('Shop').click();
  await player.button(/^Buy/).click();
  await playAnySwap(player);
  await page.reload();
  await expect(player.button('Bomb (10)')).toBeVisible();
  expect(await storedCareer(page)).toEqual(NEW_CAREER);
});

test('a win earns stars and opens the next level, for good', async ({ page, player }) => {
  const level = { ...LEVELS[0], goal: [{ count: 3 }] };
  await storeAttempt(page, {
    key: JSON.stringify([{ level: '1' }, null]),
    level,
    game: newAttempt(level, 'first'),
  });
  await page.goto('#/levels?level=1');
  await playAnySwap(player);
  await page.getByRole('dialog').getByRole('link', { name: 'Map' }).click();
  await page.reload();
  const stops = page.getByRole('list', { name: 'Map' }).getByRole('link');
  await expect(stops).toHaveCount(2);
  await expect(stops.first()).toHaveAccessibleName('1 Quartz 3 of 3 stars');
  await stops.last().click();
  await expect(page.getByText(/Collect \d+ red in 15 moves/)).toBeVisible();
});

test('a link picks the director, and a bomb is aimed and put away by keyboard', async ({
  page,
  player,
}) => {
  for (const director of ['Honest', 'Kind']) {
    await page.goto(`#/levels?level=11&director=${director}`);
    await expect(page.getByText(`${director} deals next`)).toBeVisible();
  }
  await player.button('Bomb (0)').press('Enter');
  await player.button(/^Buy/).press('Enter');
  await expect(player.cell('a1')).toBeFocused();
  await player.button('Bomb (10)').press('Enter');
  await expect(player.grid.locator('[data-marked]')).toHaveCount(4);
  await page.keyboard.press('Escape');
  await expect(player.button('Bomb (10)')).toHaveAttribute('aria-pressed', 'false');
});
