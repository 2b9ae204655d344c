import { readFileSync } from 'node:fs';
import { devicesOf, expect, PHONE, playerOf, test } from './support/fixtures';
import { hurried } from './support/play';
import { batchWorkers } from './support/workers';

const brush = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const moves = (page) => page.getByLabel('Moves', { exact: true });
const chance = (page) => page.getByRole('group', { name: 'Win chance' });
const holds = (player, cell, contents) =>
  expect(player.cell(cell)).toHaveAccessibleName(`${cell} ${contents}`);

async function freshProfile(browser, address) {
  const page = await browser.newPage();
  await hurried(page);
  await page.goto(address);
  return { page, player: playerOf(page) };
}

test('paint a level, tune it, share it, and win it in a fresh profile', async ({
  page,
  player,
  browser,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/levels?page=editor');
  await player.atRest();

  await player.button('Mirror').click();
  await player.drag('a7', 'c7');
  await holds(player, 'f7', 'hole, 1 jelly');
  await page.keyboard.press('Control+z');
  await holds(player, 'a7', 'hole');
  await player.button('Mirror').click();
  await player.cell('a7').focus();
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Shift+ArrowRight');

  await brush(page, 'red');
  await player.drag('a7', 'c7');
  await expect(page.getByRole('alert')).toContainText('Row 7, cell 1: a run starts here');
  await player.button('Undo').click();
  // With these, c6-c7 wins.
  await player.drag('a7', 'b7');
  await player.cell('c6').click();
  await player.button('Remove red from the goal').click();
  await page.getByLabel('Name', { exact: true }).fill('Three <b>jellies');

  await moves(page).pressSequentially('201');
  await expect(page.getByRole('alert')).toContainText('from 1 to 200');
  // What was refused changed nothing, so the arrows go on from the limit before it.
  await moves(page).press('ArrowUp');
  await expect(moves(page)).toHaveValue('16');
  await moves(page).press('ArrowDown');
  await page.getByLabel('Percent to win').fill('150');
  await player.button('Set the limit').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Percent to win' })).toContainText(
    '1 to 100',
  );
  await page.getByLabel('Percent to win').fill('80');
  await expect(moves(page)).toHaveValue('15');
  await expect(page.getByText('From 512 games by the Casual bot')).toBeVisible();
  await player.button('Set the limit').click();
  await expect(moves(page)).not.toHaveValue('15');
  const limit = await moves(page).inputValue();
  const percent = async () => parseInt(await chance(page).locator('b').innerText());
  expect(await percent()).toBeGreaterThanOrEqual(80);
  await page.getByRole('slider', { name: 'Move limit' }).press('ArrowLeft');
  expect(await percent()).toBeLessThan(80);
  await player.button('Undo').click();
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText(/Cleared last: [a-c]7/);

  await player.button('Play it').click();
  await holds(player, 'a7', 'red, 1 jelly');
  await player.button('Editor').click();
  await expect(moves(page)).toHaveValue(limit);

  await player.button('Share this level').click();
  await expect(page.getByText('Link to the level copied.')).toBeVisible();
  const friend = await freshProfile(
    browser,
    await page.evaluate(() => navigator.clipboard.readText()),
  );
  await expect(friend.player.stat('Moves left')).toHaveText(limit);
  await friend.player.atRest();
  await friend.player.swap('c6-c7');
  await expect(friend.page.getByRole('dialog', { name: 'Three <b>jellies, won' })).toBeVisible();
  await friend.page.close();

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect.poll(() => batchWorkers(page)).toBe(0);
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a finger paints and sets the limit, and other rules erase nothing', async ({
    page,
    player,
  }) => {
    await page.goto('#/levels?page=editor&level=arcade-1');
    await player.atRest();
    await expect(page).toHaveURL(/page=editor$/);
    for (const part of [player.grid, page.getByRole('radio', { name: 'blast' }), chance(page)])
      await expect(part).toBeInViewport({ ratio: 1 });

    const { swipe } = await devicesOf(page);
    await brush(page, 'stone');
    await swipe(await player.center('c1'), await player.center('c4'));
    await holds(player, 'c3', 'stone');
    await page.getByRole('button', { name: 'Classic' }).click();
    await page.getByLabel('Columns').selectOption('5');
    await page.reload();
    await page.getByRole('button', { name: 'Arcade' }).click();
    await holds(player, 'c3', 'stone');

    await moves(page).fill('2');
    const track = page.getByRole('slider', { name: 'Move limit' });
    await track.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y, width } = await track.boundingBox();
    await swipe({ x: x + 10, y: y + 50 }, { x: x + width / 2, y: y + 50 });
    await expect.poll(async () => Number(await moves(page).inputValue())).toBeGreaterThan(9);
    await player.button('Undo').click();
    await expect(moves(page)).toHaveValue('2');
  });
});

const ONE_MOVE = {
  format: 'loaded-gems-level',
  version: 1,
  rules: { ruleset: 'arcade' },
  board: '...../...../...../..0../0j0j.j..',
  moves: 3,
  goal: 'jelly',
};

test('a set is ordered, shared, played through and kept beside one’s own', async ({
  page,
  player,
  browser,
}) => {
  await page.goto('#/levels?page=editor');
  await player.button(/^Your levels/).click();
  await page.getByText('Files and other sets').click();
  const open = (levels) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'Mine.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(levels)),
    });
  await open([ONE_MOVE, { ...ONE_MOVE, moves: 0 }]);
  await expect(page.getByRole('alert')).toContainText('Level 2: moves must be');
  await open(['Last', 'First'].map((name) => ({ ...ONE_MOVE, name })));
  await player.button('Move First up').click();
  await page.getByLabel('Name of the set').fill('My levels');

  const saved = page.waitForEvent('download');
  await player.button('Save as a file').click();
  expect(JSON.parse(readFileSync(await (await saved).path(), 'utf8'))).toMatchObject([
    { name: 'First', set: 'My levels' },
    { name: 'Last' },
  ]);
  await player.button('Share the set').click();
  const friend = await freshProfile(browser, await page.getByLabel('Copy this link').inputValue());
  await page.close();

  await friend.player.button('Play level 1').click();
  for (const [name, onward] of [
    ['First', /^Next level/],
    ['Last', 'The set'],
  ]) {
    await expect(friend.page.getByRole('heading', { name, exact: true })).toBeAttached();
    await friend.player.atRest();
    await friend.player.swap('c4-c5');
    await friend.page
      .getByRole('dialog', { name: `${name}, won` })
      .getByRole('button', { name: onward })
      .click();
  }
  await expect(friend.page.getByText('You have won the whole set of 2 levels.')).toBeVisible();
  await friend.player.button('Keep a copy').click();
  await expect(friend.page.getByLabel('Name', { exact: true })).toHaveValue('First');
  await friend.player.button('Your levels').click();
  await expect(friend.page.getByLabel('Set', { exact: true }).locator('option')).toHaveText([
    'My levels',
    'My levels 2',
  ]);
  await friend.page.close();
});

test('a double click deletes one level, and the notice brings it back', async ({
  page,
  player,
}) => {
  await page.goto('#/levels?page=editor');
  for (let added = 0; added < 3; added++) {
    await player.button('Your levels').click();
    await player.button('New level').click();
  }
  await player.button('Your levels').click();
  const levels = page.getByRole('list', { name: 'Levels of the set' }).getByRole('listitem');
  await player.button('Delete My level 2').dblclick({ delay: 50 });
  await expect(levels).toHaveCount(3);
  await page.getByRole('region', { name: 'Notices' }).getByRole('button', { name: 'Undo' }).click();
  await expect(levels).toHaveCount(4);
});
