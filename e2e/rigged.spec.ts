import { secretOf } from '../src/core/detector/blindTest';
import { DEFAULT_RULES } from '../src/core/game';
import { makeReplay } from '../src/core/replay/file';
import { playRandomly } from '../src/testing/games';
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
  await page
    .getByRole('button', { name: /Explain move/ })
    .first()
    .click();
  await page.getByRole('link', { name: 'Back to the evidence' }).click();
  await expect(page.getByText('1 of 1 right')).toBeVisible();
});

test('the detector weighs the current game, and pools replays by seed', async ({
  page,
  player,
}) => {
  await preset(page, playRandomly({ seed: 'mine', rules: DEFAULT_RULES }, 10).game);
  await page.goto('#/rigged?tab=detector');
  await expect(page.getByText('That does not mean “fair”')).toBeVisible();

  const { game } = playRandomly({ seed: 'theirs', rules: DEFAULT_RULES }, 10, {
    dealer: 'generous',
    bias: 0,
  });
  const file = (name) => ({
    name,
    mimeType: 'application/json',
    buffer: Buffer.from(makeReplay(game)),
  });
  await page.locator('[type=file]').setInputFiles([file('one.json'), file('two.json')]);
  await expect(page.getByText('two.json is left out')).toBeVisible();
  await player.button('Remove game 1').click();
  await expect(page.getByText('The likeliest dealer is Generous')).toBeVisible();
});
