import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { TOP } from '../src/testing/boards';
import { gameAfter, gameOn } from '../src/testing/games';
import { expect, test } from './support/fixtures';
import { playAnySwap } from './support/play';

test.use({ serviceWorkers: 'allow' });

/** A static host of the test's own, with the build in a sub-folder. */
async function host(testInfo) {
  const folder = testInfo.outputPath('site/games/gems');
  cpSync('dist', folder, { recursive: true });
  const server = createServer(sirv(testInfo.outputPath('site'), { dev: true }));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const close = () => server.close().closeAllConnections();
  return { folder, close, address: `http://127.0.0.1:${server.address().port}/games/gems/` };
}

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit to a sub-folder, every view works with the host gone', async ({
  page,
  player,
  context,
}, testInfo) => {
  const { address, close } = await host(testInfo);
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.goto(address);
  await installed(page);
  const { errors } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  close();

  await page.goto('about:blank');
  await page.goto(`${address}?ref=news`);
  await player.atRest();
  await page.goto(`${address}#/play?seed=1&dealer=cruel`);
  await playAnySwap(player);
  await expect(player.stat('Moves')).toHaveText('1');
  for (const [view, text] of [
    ['explain?move=last', 'Back to the game'],
    ['levels?level=1', 'Moves left'],
    ['lab?games=5', 'Done'],
    ['story?scene=seed', 'Hopeless'],
    ['rigged?tab=detector', 'The detector says'],
    ['replay', 'Open a replay file'],
    ['dealer', 'Gems matched'],
  ]) {
    await page.goto(`${address}#/${view}`);
    await expect(page.getByText(text)).toBeVisible();
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(requests.filter((url) => !url.startsWith(address))).toEqual([]);
});

test('a new build is offered, waits for the player, and keeps the save', async ({
  page,
  player,
}, testInfo) => {
  const { address, folder, close } = await host(testInfo);
  await page.goto(`${address}#/play?seed=5&board=${TOP}`);
  await installed(page);
  await player.swap('c1-c2');

  // A build that changes the page also gives it a new revision in the service worker's list.
  const edit = (file, old, text) =>
    writeFileSync(
      `${folder}/${file}`,
      readFileSync(`${folder}/${file}`, 'utf8').replace(old, text),
    );
  edit('index.html', '<html', '<html data-build="B"');
  edit('sw.js', /(?<=index\.html",\s*"?revision"?:\s*")\w+/, 'B');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-build');

  await player.button('Update').click();
  await expect(page.locator('html')).toHaveAttribute('data-build', 'B');
  await player.shows(gameAfter(gameOn(TOP, '5'), 'c1-c2'));
  close();
});

test('the content security policy stops a request to another origin', async ({
  page,
}, testInfo) => {
  const { address, close } = await host(testInfo);
  await page.goto('#/play');
  const directive = await page.evaluate(
    (other) =>
      new Promise((blocked) => {
        addEventListener('securitypolicyviolation', (event) => blocked(event.effectiveDirective));
        fetch(other, { mode: 'no-cors' }).then(
          () => blocked('nothing'),
          () => undefined,
        );
      }),
    address,
  );
  expect(directive).toBe('connect-src');
  close();
});

test('a page that a host sends for a missing file is not kept, and copies leave each other alone', async ({
  page,
  player,
}, testInfo) => {
  const { address, folder, close } = await host(testInfo);
  cpSync('dist', `${folder}/beta`, { recursive: true });
  await page.goto(`${address}beta/`);
  await installed(page);

  const chunk = `assets/${readdirSync('dist/assets').find((name) => /^LevelsView.*js$/.test(name))}`;
  cpSync('dist/index.html', `${folder}/${chunk}`);
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = async function (url) {
      const registration = await register.call(this, url);
      window.worker = registration.installing;
      return registration;
    };
  });
  await page.goto(address);
  await page.waitForFunction(() => window.worker?.state === 'redundant');
  cpSync(`dist/${chunk}`, `${folder}/${chunk}`);
  await page.reload();
  await installed(page);
  close();

  for (const copy of [address, `${address}beta/`]) {
    await page.goto(`${copy}#/levels?level=1`);
    await expect(player.stat('Moves left')).toHaveText('12');
  }
});

test('the command sends the policy with every script, so that it covers workers', async ({
  page,
}) => {
  const script = page.waitForResponse(/jobs\.worker/);
  await page.goto('#/play?dealer=cruel');
  const policy = await page
    .locator('meta[http-equiv=Content-Security-Policy]')
    .getAttribute('content');
  expect((await script).headers()['content-security-policy']).toBe(policy);
});
