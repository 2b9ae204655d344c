import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';

const notices = (page) => page.getByRole('region', { name: 'Notices' });

test('a link says which symbol became which color, and what it ignores', async ({
  page,
  player,
}) => {
  await player.open('seed=1&dealer=fair&bias=0.8&board=RRGRB/GBYGY/BYRBG/YGBYR/RBGRB');
  expect(await player.drawn()).toBe('00304/34232/42043/23420/04304');
  await expect(notices(page)).toContainText('B as blue, G as green, R as red, Y as yellow');
  await expect(notices(page)).toContainText('Ignoring bias');

  await page.goto('#/levels?level=1&seed=5');
  await expect(notices(page)).toContainText('Ignoring seed');
  await page.goto('#/lab');
  await expect(notices(page)).toBeEmpty();
});

test('a seed stays text in the lab’s command, its CSV and a message', async ({ page, player }) => {
  await page.goto('#/lab?games=2&seed=Größe++b');
  await expect(page.getByText('Done')).toBeVisible();
  expect(await page.getByText('loaded-gems simulate').innerText()).toContain(`'Größe  b'`);
  const saving = page.waitForEvent('download');
  await player.button('Download CSV').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toMatch(/^\ufeffbot,.*Größe {2}b/s);

  await page.goto('#/lab?dealer=a%E2%80%AEb');
  await expect(page.getByText('not “a\\u202eb”')).toBeVisible();
});

test('the server outlives a backward range', async ({ request }) => {
  const answer = await request.get('index.html', { headers: { Range: 'bytes=100-50' } });
  expect(await answer.text()).toContain('<title>Loaded Gems');
  await expect(await request.get('index.html')).toBeOK();
});
