import { readFileSync } from 'node:fs';
import { CAMPAIGNS, LEVELS, NEW_CAREER, newAttempt } from '../src/core/levels';
import { swapName } from '../src/core/formats';
import { hintFor } from '../src/core/levels/hints';
import { levelName } from '../src/core/words';
import { levelsFormat } from '../src/store/levels/format';
import { boardOn } from './support/boardOn';
import { expect, store, test } from './support/fixtures';
import { fixSeeds, playLevel } from './support/levels';
import { hurried, playAnySwap } from './support/play';

const ASK = 'What is the director doing?';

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
    practice: false,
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

const somethingFlies = (page) =>
  page.evaluate(
    () =>
      new Promise((seen) => {
        const look = () => document.querySelector('[data-flying]') && seen(true);
        new MutationObserver(look).observe(document.body, { childList: true });
      }),
  );

test.beforeEach(({ page }) => hurried(page));

test('lose a level, buy moves, use a bomb, reload, win, and read the reveal', async ({
  page,
  player,
}) => {
  await storeAttempt(page);
  await page.goto('#/levels?level=11');
  await player.button(ASK).click();
  await expect(page.getByText(/is dealing against you: after 10 wins in a row/)).toBeVisible();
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
    await expect.poll(async () => (await storedCareer(page)).bombs).toBe(left - 1);
  }
  await bomb(10);
  await page.reload();
  await expect(player.stat('Moves left')).toHaveText('5');
  for (let left = 9; !(await storedCareer(page)).stars[11]; left--) await bomb(left);

  const won = page.getByRole('dialog', { name: 'Level 11: Diamond, won' });
  await expect(won).toContainText(/The dealer was rigged .* \d+ bombs?\b/);
  await player.button('See how').click();
  const reveal = page.getByRole('dialog', { name: 'How it was dealt' });
  await expect(reveal).toContainText('This one was Profit');
  await expect(reveal).toContainText('The wall, on 2 moves');
  await expect(reveal).toContainText('Purchase boost');
  await expect(reveal).toContainText(/a weak bot wins this level \d+%/);
  // In both charts, the last move is at the same place.
  const right = async (name, mark) => {
    const box = await reveal
      .getByRole('img', { name })
      .locator(mark)
      .last()
      .evaluate((each) => each.getBBox().x + each.getBBox().width);
    return Math.round(box);
  };
  const line = '[aria-label=line] path';
  expect(await right(/^Progress/, line)).toBe(await right(/^Each rule/, line));
  expect(await storedCareer(page)).toMatchObject({ spent: 4, recent: Array(11).fill(true) });
  await player.button('Watch the replay').click();
  await expect(page.getByText('Collect 120 points in 2 moves.')).toBeVisible();
  await expect(page.getByText('Won with no move to spare.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Still to collect' })).toContainText('120 points');
  await page.getByLabel('Timeline').fill('3');
  await expect(page.getByText('Move 3: a bomb on d7')).toBeVisible();
  await player.button('Step through this move').click();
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
  await page.setViewportSize({ width: 360, height: 640 });
  await player.button('No thanks').click({ trial: true });
  const { y, height } = await player.button('No thanks').boundingBox();
  await player.button('No thanks').dblclick({ delay: 100 });
  // However late a second tap comes, the way out is not under it.
  const map = page.getByRole('dialog').getByRole('button', { name: 'Map' });
  await map.click({ trial: true });
  const box = await map.boundingBox();
  expect(box.y + box.height).toBeLessThan(y + height / 2);
  await expect(page.getByText('The secret director was Kind')).toBeVisible();
  await player.button('Retry').click();
  await expect(player.stat('Moves left')).toHaveText('30');
});

test('a what-if is played on a copy, and the real game waits', async ({ page, player }) => {
  await page.goto('#/levels?level=11');
  await playAnySwap(player);
  await player.button(ASK).click();
  await page.getByText('What if…').click();
  await player.button('Away for 3 days').click();
  await player.button('Try it on a copy of this game').click();
  await player.button('Shop').click();
  await player.button(/^Buy/).click();
  await playAnySwap(player);
  await page.reload();
  await expect(player.button('Bomb (10)')).toBeVisible();
  await expect(player.stat('Moves left')).toHaveText('28');
  await player.button('Leave').click();
  await expect(player.stat('Moves left')).toHaveText('29');
  expect(await storedCareer(page)).toMatchObject({ spent: 0, bombs: 0, recent: [] });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });
  test.beforeEach(({ page }) => fixSeeds(page));

  test('the first arcade levels are won, and old classic stars are intact', async ({
    page,
    player,
  }) => {
    const old = readFileSync('src/testing/stored/levels.v1.json', 'utf8');
    await page.addInitScript((text) => (localStorage['loaded-gems:levels'] ??= text), old);
    const stops = page.getByRole('list', { name: 'Map' }).getByRole('link');
    async function findsClassicProgress() {
      await expect(stops).toHaveCount(2);
      await expect(stops.first()).toHaveAccessibleName('1 Quartz 3 of 3 stars');
      await expect(stops.last()).toHaveAccessibleName('2 Garnet Resume');
    }
    await page.goto('#/levels');
    await findsClassicProgress();

    await page.getByRole('link', { name: 'Arcade levels' }).click();
    await player.button(/^Play Level 1/).click();
    for (const level of CAMPAIGNS.arcade.slice(0, 2)) {
      await expect(page.getByText(level.idea)).toBeVisible();
      await expect(page.getByText('Try it:')).toBeVisible();
      await playLevel(player, 'planner');
      const won = page.getByRole('dialog', { name: `${levelName(level)}, won` });
      await expect(won.getByRole('img', { name: /[123] of 3 stars/ })).toBeVisible();
      await expect(won.getByText('The secret director was')).toBeInViewport();
      await expect(player.button(/^Next level/)).toBeFocused();
      await player.button(/^Next level/).click();
    }

    await page.goto('#/levels');
    await page.reload();
    await expect(stops).toHaveCount(3);
    await expect(stops.nth(1)).toHaveAccessibleName(/[123] of 3 stars/);
    await page.getByRole('link', { name: 'Classic levels' }).click();
    await findsClassicProgress();
    await player.button(/^Resume Level 2/).click();
    await expect(player.button(/^Bomb \(1\d\)/)).toBeVisible();
    await expect(player.stat('Moves left')).toHaveText('14');
  });
});

test('a hint wins a level, which is saved before its spare moves go off', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => localStorage.removeItem('loaded-gems:settings'));
  const level = { ...LEVELS[10], goal: [{ count: 3 }] };
  await storeAttempt(page, { level, game: newAttempt(level, 'party'), director: 'honest' });
  await page.goto('#/levels?level=11');
  await player.atRest();
  await player.button('Hint').click();
  await expect(page.getByText('This swap wins the level.')).toBeVisible();

  // As the party begins, this notes what is saved and skips the rest.
  const saved = page.evaluate(
    () =>
      new Promise((seen) => {
        new MutationObserver((_, observer) => {
          if (!document.body.textContent.includes('29 spare moves')) return;
          observer.disconnect();
          seen(JSON.parse(localStorage['loaded-gems:levels']).career);
          setTimeout(() => document.body.click(), 100);
        }).observe(document.body, { subtree: true, childList: true });
      }),
  );
  await player.swap(swapName(level.rules, hintFor(level, newAttempt(level, 'party')).pair));
  expect(await saved).toMatchObject({ stars: { 11: 3 }, bombs: 1 });
  const won = page.getByRole('dialog', { name: /won$/ });
  await expect(won).toContainText(/Bonus \+3\d\d.*Three stars earn a bomb/);
  expect(Number(await player.score.textContent())).toBeLessThan(290);
  await won.getByRole('button', { name: /^Next level/ }).click();
  await expect(player.button('Bomb (1)')).toBeVisible();
});

test('a finished level is shared as a challenge, which a friend plays fairly from the same start', async ({
  page,
  player,
}) => {
  await page.addInitScript(
    () => (navigator.share = async ({ text }) => void (window.shared = text)),
  );
  await page.goto('#/levels?goal=900&moves=1&director=kind&name=Duel');
  await player.atRest();
  const start = await boardOn(page);
  await playAnySwap(player);
  await player.button('No thanks').click();
  await player.button('Share').click();
  const link = (await (await page.waitForFunction(() => window.shared)).jsonValue()).split('\n')[1];

  await page.goto(link.replace(/beat=\d+/, 'beat=lots'));
  await expect(page.getByText('The game has no score to beat')).toBeVisible();
  await page.goto(link);
  await expect(player.stat('To beat')).toHaveText(/beat=(\d+)/.exec(link)[1]);
  await player.atRest();
  expect(await boardOn(page)).toEqual(start);
  await playAnySwap(player);
  await expect(page.getByRole('dialog')).toContainText(/your friend’s \d+.*its dealer was fair/);
});

test('what is collected flies to the goal, which counts it', async ({ page, player }) => {
  // At top speed a cascade is one fade, and nothing flies.
  await page.addInitScript(() => localStorage.removeItem('loaded-gems:settings'));
  await page.goto('#/levels?goal=9000');
  await player.atRest();
  await Promise.all([somethingFlies(page), playAnySwap(player)]);
  const left = 9000 - Number(await player.score.textContent());
  await expect(page.getByRole('list', { name: 'Still to collect' })).toContainText(
    `${left} points`,
  );
  await expect(page.locator('[data-flying]')).toHaveCount(0);
});

test('a link picks the director, and a bomb is aimed and put away by keyboard', async ({
  page,
  player,
}) => {
  for (const director of ['Honest', 'Kind']) {
    await page.goto(`#/levels?level=11&director=${director}`);
    // A pointer that is left over the board would aim the bomb too.
    await player.button(ASK).press('Enter');
    await expect(page.getByText(`${director}, who wants`)).toBeVisible();
  }
  await player.button('Shop').press('Enter');
  await player.button(/^Buy/).press('Enter');
  await player.button('Bomb (10)').press('Enter');
  await expect(player.cell('a1')).toBeFocused();
  await expect(player.grid.locator('[data-highlighted]')).toHaveCount(4);
  await page.keyboard.press('Escape');
  await expect(player.button('Bomb (10)')).toHaveAttribute('aria-pressed', 'false');
});
