import { expect, PHONE, test } from './support/fixtures';

const code = (page) => page.getByRole('img', { name: 'QR code' });

test('a copied link becomes a code for a projector, with a warning for this address', async ({
  page,
  player,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open('seed=7');
  await player.menu('Games');
  await player.button('Share the start').click();
  await player.button('QR code').click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/#\/play\?seed=7$/);
  await expect(page.getByLabel('Copy this link')).toHaveValue(copied);
  await expect(page.getByRole('alert')).toContainText('Other devices cannot open 127.0.0.1');
  await expect(code(page)).toBeInViewport({ ratio: 1 });
  expect((await code(page).boundingBox()).height).toBeGreaterThan(0.8 * page.viewportSize().height);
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
    await page.goto(await page.getByLabel('Copy this link').inputValue());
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
