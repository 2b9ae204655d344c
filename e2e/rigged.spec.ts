import { secretOf } from '../src/core/detector/blindTest';
import { encodeReplay, makeReplay } from '../src/core/replay/file';
import { evenly, fromBag, gameUnder, logOf, refillsUnder } from '../src/testing/loadedGames';
import { expect, preset, test } from './support/fixtures';
import { hurried, playAnySwap } from './support/play';

test('a blind test gives nothing away, survives a reload, and ends in a reveal', async ({
  page,
  player,
}) => {
  const trial = [...'abcdefghijklmnopqrstuvwxyz'].find(
    (each) => secretOf(each).dealing.dealer === 'stingy',
  );
  await hurried(page);
  await page.goto(`#/rigged?trial=${trial}`);
  for (let move = 0; move < 15; move++) {
    if (move === 7) await page.reload();
    await playAnySwap(player);
  }
  const everything = await page.evaluate(
    () => document.body.innerHTML + JSON.stringify({ ...localStorage }),
  );
  expect(everything).not.toMatch(/stingy|data-steered|Rigging|"rigged\\":true/i);

  await player.button('Against you').click();
  await expect(page.getByText('The dealer was Stingy')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'The detector says: rigged' })).toBeVisible();
  await page.getByText('The most suspicious gems').click();
  await page
    .getByRole('button', { name: /Explain move/ })
    .first()
    .click();
  await page.getByRole('link', { name: 'Back to the evidence' }).click();
  await expect(page.getByText('1 of 1 right')).toBeVisible();

  // The next student at this computer opens the same link.
  await page.goto(`#/rigged?trial=${trial}`);
  await expect(page.getByText('Someone has already played')).toBeVisible();
  await expect(page.getByText(/Stingy|Against you/)).toHaveCount(0);
  await player.button('Play it afresh').click();
  await playAnySwap(player);
  await page.reload();
  await expect(page.getByText('14', { exact: true })).toBeVisible();
});

test('the class link stays until a new one is asked for', async ({ page, player }) => {
  const link = page.locator('code', { hasText: 'trial=' });
  await page.goto('#/rigged?tab=class');
  const first = await link.textContent();
  await page.reload();
  await player.button('Play it too').click();
  await expect(page).toHaveURL(first);
  await page.goBack();
  await player.button('New link').click();
  await expect(link).not.toHaveText(first);
});

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('the current game is judged as it is now, and pooled only when asked', async ({
  page,
  player,
}) => {
  await hurried(page);
  await preset(page, gameUnder('mine', [[10]]));
  await page.goto('#/rigged?tab=detector');
  await expect(page.getByText('That does not prove it fair')).toBeVisible();

  await page.getByText('Weigh more games').click();
  const replay = makeReplay(gameUnder('theirs', [[5, 'generous']]));
  await page
    .locator('[type=file]')
    .setInputFiles([file('one.json', replay), file('two.json', replay)]);
  await expect(page.getByText('two.json is left out')).toBeVisible();
  await expect(page.getByText('The detector says: rigged')).toBeVisible();
  await expect(page.getByText('it is most like Generous')).toBeVisible();
  await player.button('Add this game').click();
  await expect(page.getByText('2 games together: rigged')).toBeVisible();

  await page.goto('#/play');
  await playAnySwap(player);
  await page.goto('#/rigged?tab=detector');
  await page.reload();
  await expect(page.getByText('Your current game, 11 moves')).toBeVisible();
  await page.getByText('Each game by itself').click();
  await expect(page.getByRole('list', { name: 'The games' }).getByRole('listitem')).toHaveText([
    /one.json.*Rigged/,
    /seed mine.*No evidence.*11 moves/,
  ]);
});

test('a log of another game gets a verdict for each game, and a bad row is named', async ({
  page,
  player,
}) => {
  const log = logOf(refillsUnder('a', evenly), refillsUnder('b', fromBag([1, 1, 1, 6, 1, 1])));
  await page.goto('#/rigged?tab=detector');
  await page
    .locator('[type=file]')
    .setInputFiles([file('bad.csv', log.replace('\n1,', '\n1,9')), file('other.csv', log)]);
  await expect(page.getByText('bad.csv: Row 2: in before, “9” is not a color')).toBeVisible();
  await expect(page.getByText('2 games together: uneven')).toBeVisible();
  await page.getByText('Each game by itself').click();
  await player.button('Look at other.csv, game 2').click();
  await expect(page.getByRole('dialog')).toContainText(/It dealt color 3 \d+% of the time/);
  await page.keyboard.press('Escape');

  await player.button('Remove them all').click();
  await expect(page.getByText('2 games together')).toHaveCount(0);
  await player.button('Undo').click();
  await expect(page.getByText('2 games together: uneven')).toBeVisible();
});

test('a replay that was sent to the detector survives a reload', async ({ page, player }) => {
  await page.goto(`#/replay?game=${await encodeReplay(gameUnder('sent', [[12, 'stingy']]))}`);
  await player.button('Is it rigged?').click();
  await expect(page.getByText('The replay, 12 moves')).toBeVisible();
  await page.reload();
  await expect(page.getByText('The replay, 12 moves')).toBeVisible();
  await expect(page.getByText('The detector says: rigged')).toBeVisible();
});
