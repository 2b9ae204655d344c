import { chromium } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as Mediabunny from 'mediabunny';
import { findBrowser } from '../e2e/support/findBrowser';
import { RECORDING } from '../e2e/support/reader';
import { serveFolder } from '../e2e/support/serveFolder';
import { dealingOf } from '../src/core/dealers';
import { makeBoardText, parseSetup, swapName } from '../src/core/formats';
import { limitedPlay, newGame } from '../src/core/game';
import { playOut } from '../src/core/game/playOut';

// Records the built app as a phone would, for the reader's tests.

const [SEED, MOVES] = ['recorded', 60];
const { game } = playOut(
  newGame(parseSetup({}, SEED)),
  limitedPlay(MOVES),
  dealingOf('stingy'),
  'random',
);
const rows = game.turns.flatMap(({ before: { board }, action }) =>
  action.kind === 'swap' ? [[makeBoardText(board), swapName(board, action.pair)]] : [],
);

const root = await serveFolder('.');
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({
  viewport: { width: 360, height: 640 },
  serviceWorkers: 'block',
});
// A real game does not mark the gems that its dealer planted.
await page.addInitScript(
  `localStorage['loaded-gems:settings'] = '{"version":1,"showSteered":false,"speed":0.5}'`,
);
await page.goto(`${root}/dist/#/play?seed=${SEED}&dealer=stingy`);
const atRest = page.locator('[role=grid][aria-busy=false]');
await atRest.waitFor();
await sleep(2000);

const frames: { data: string; time: number }[] = [];
const devtools = await page.context().newCDPSession(page);
devtools.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
  frames.push({ data, time: metadata.timestamp ?? 0 });
  void devtools.send('Page.screencastFrameAck', { sessionId });
});
await devtools.send('Page.startScreencast', { format: 'jpeg', quality: 80, everyNthFrame: 2 });
await sleep(1000);
for (const [, swap] of rows) {
  for (const cell of swap.split('-')) await page.locator(`[aria-label^="${cell} "]`).click();
  await atRest.waitFor();
  await sleep(300);
}
await devtools.send('Page.stopScreencast');

await page.goto(`${root}/package.json`);
const bytes = await page.evaluate(
  async (frames) => {
    const address = '/node_modules/mediabunny/dist/bundles/mediabunny.min.mjs';
    const media: typeof Mediabunny = await import(address);
    const target = new media.BufferTarget();
    const output = new media.Output({ format: new media.WebMOutputFormat(), target });
    const video = new media.VideoSampleSource({
      codec: 'vp9',
      latencyMode: 'realtime',
      bitrate: 100_000,
      keyFrameInterval: 20,
    });
    output.addVideoTrack(video);
    await output.start();
    for (const { data, time } of frames) {
      const picture = await createImageBitmap(
        await (await fetch(`data:image/jpeg;base64,${data}`)).blob(),
      );
      const sample = new media.VideoSample(picture, { timestamp: time - frames[0].time });
      await video.add(sample);
      sample.close();
    }
    await output.finalize();
    return [...new Uint8Array(target.buffer ?? [])];
  },
  frames.toSorted((a, b) => a.time - b.time),
);

writeFileSync(RECORDING, new Uint8Array(bytes));
writeFileSync(RECORDING.replace(/webm$/, 'csv'), ['board,swap', ...rows, ''].join('\n'));
await browser.close();
