import { DEALERS, dealingOf } from '../src/core/dealers';
import { swapName } from '../src/core/formats';
import { advance, advise, DEFAULT_RULES, newGame, resolveMove } from '../src/core/game';
import { expect, PHONE, test } from './support/fixtures';

const fresh = (rules = DEFAULT_RULES) => newGame({ seed: '7', rules });

function botMove(game, dealing, bot = 'sure') {
  const { pair } = advise(game.position, bot);
  return advance(game, resolveMove(game.position, { kind: 'swap', pair }, dealing));
}

test('a change of dealer keeps the game, and is felt on the next move', async ({
  page,
  player,
}) => {
  await player.open('seed=7');
  await page.keyboard.press('a');
  let game = botMove(fresh(), dealingOf('fair'));
  await player.shows(game);
  await expect(page.getByText('Rigged', { exact: true })).toBeHidden();

  await player.settings('Choose the dealer');
  await page.getByRole('radio', { name: 'Cruel' }).check();
  await expect(page.getByText('Rigged', { exact: true })).toBeVisible();
  await page.keyboard.press('a');
  game = botMove(game, dealingOf('cruel'));
  await player.shows(game);

  await page.getByRole('slider', { name: 'Bias' }).fill('1');
  await expect(page.getByText('Dealer: strongly for you')).toBeVisible();
  await expect(
    page.getByText('Cruel has no bias to change, so Weighted takes over.'),
  ).toBeVisible();
  await expect(page.getByText(/6\d% of random moves are combos/)).toBeVisible();
  await page.keyboard.press('a');
  game = botMove(game, dealingOf('weighted', 1));
  await player.shows(game);
  await player.fairAverage.click();
  await expect(page.getByRole('row', { name: /Gems per move/ })).toContainText(
    (game.tally.gems / 3).toFixed(1),
  );
  await page.keyboard.press('Escape');

  await page.getByRole('radio', { name: 'Fair' }).check();
  await expect(page.getByText('Rigged', { exact: true })).toBeVisible();
});

test('rules start a new game, and a seed can be typed', async ({ page, player }) => {
  await player.open('seed=7');
  await player.settings('Board');
  await page.getByRole('group', { name: 'Columns' }).getByRole('radio', { name: '5' }).check();
  await page.getByLabel('Seed').clear();
  await page.getByLabel('Seed').pressSequentially('rah\n');
  await player.shows(newGame({ seed: 'rah', rules: { ...DEFAULT_RULES, cols: 5 } }));
});

test('the chosen bot plays, and can autoplay', async ({ page, player }) => {
  await player.open('seed=7');
  await player.settings('Hints and autoplay');
  await page.getByRole('radio', { name: 'Clever' }).check();
  await page.keyboard.press('a');
  await player.shows(botMove(fresh(), dealingOf('fair'), 'ev'));
  await page.getByRole('switch', { name: 'Autoplay' }).check();
  await expect
    .poll(async () => Number(await player.stat('Moves').textContent()))
    .toBeGreaterThan(2);
  await player.button('Stop').click();
  await expect(page.getByRole('switch', { name: 'Autoplay' })).not.toBeChecked();
});

for (const dealer of ['generous', 'lookahead']) {
  test(`${dealer} at 1 thinks in a worker on 10 × 10 with 4 colors`, async ({ page, player }) => {
    await page.setViewportSize({ width: 600, height: 800 });
    const worker = page.waitForEvent('worker');
    await player.open(`seed=7&cols=10&rows=10&colors=4&dealer=${dealer}&bias=1`);
    await page.keyboard.press('a');
    await worker;
    const rules = { ...DEFAULT_RULES, cols: 10, rows: 10, colors: 4 };
    await player.shows(botMove(fresh(rules), dealingOf(dealer, 1)));
  });
}

test.describe('with a worker that fails to load', () => {
  test.use({ expectedErrors: /Failed to load|worker/i });

  test('the game says so, and goes on', async ({ page, player }) => {
    await page.route(/worker/, (route) => route.abort());
    await player.open('seed=7&dealer=cruel');
    await page.keyboard.press('a');
    await expect(page.getByRole('alert')).toContainText('failed to load');
    await player.shows(botMove(fresh(), dealingOf('cruel')));
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the settings open on the bias, unfold every dealer, and close with Back', async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await player.open('seed=7');
    await player.button('Settings').tap();
    const settings = page.getByRole('dialog', { name: 'Settings' });
    await expect(settings.getByRole('slider', { name: 'Bias' })).toBeInViewport({ ratio: 1 });
    await expect(settings.getByRole('radio')).toHaveCount(0);
    await settings.getByText('Choose the dealer').tap();
    await settings.getByRole('radio', { name: 'Stingy' }).check();
    const dealers = settings.getByRole('radiogroup', { name: 'Dealer' }).getByRole('radio');
    await expect(dealers).toHaveCount(7);
    for (const part of [
      ...(await dealers.all()),
      settings.getByRole('slider', { name: 'Bias' }),
      settings.getByText(DEALERS.stingy.blurb),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
    await page.goBack();
    await expect(settings).toBeHidden();
    const game = fresh();
    await player.swap(swapName(game.start, advise(game.position, 'sure').pair));
    await player.shows(botMove(game, dealingOf('stingy')));

    await page.getByRole('slider', { name: 'Bias' }).press('ArrowRight');
    await player.button('Dealer: strongly against you').tap();
    await expect(settings.getByRole('radio', { name: 'Weighted' })).toBeChecked();
  });
});
