import { chromium, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as media from 'mediabunny';
import { findBrowser } from '../e2e/support/findBrowser';
import { boardRead, logRead, patternOf, RECORDING, rowsOf } from '../e2e/support/reader';
import { serveFolder } from '../e2e/support/serveFolder';

// Measures the reader through the built page. Each argument is a folder of pictures with their
// `boards.json`, or of recordings that each have their true log beside them as a `.csv`.
// With no argument, it measures memory over a short and a long recording.

const root = await serveFolder('dist');

async function onPage(file: string, measure: (page: Page) => Promise<string>): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.setDefaultTimeout(0);
  await page.goto(`${root}/#/read`);
  await page.locator('input[type=file]').waitFor({ state: 'attached' });
  const start = performance.now();
  await page.locator('input[type=file]').setInputFiles(file);
  const result = await measure(page);
  console.log(`${file}: ${result}, in ${((performance.now() - start) / 1000).toFixed(1)} s`);
  await browser.close();
}

/** Each color that was read stands for the true color that it most often lies on. */
function wrongCells(read: string, truth: string): string {
  if (read.replace(/[^/]/g, '.') !== truth.replace(/[^/]/g, '.')) return 'the wrong grid';
  const pairs = [...read].map((sign, i) => sign + truth[i]);
  const count = (pair: string): number => pairs.filter((each) => each === pair).length;
  const right = ['//', '??', '__'];
  for (const pair of pairs.toSorted((a, b) => count(b) - count(a)))
    if (!right.some((each) => each[0] === pair[0] || each[1] === pair[1])) right.push(pair);
  return `${pairs.filter((pair) => !right.includes(pair)).length} wrong cells`;
}

async function measureFolder(folder: string): Promise<void> {
  const list = join(folder, 'boards.json');
  const boards: Record<string, string> = existsSync(list)
    ? JSON.parse(readFileSync(list, 'utf8'))
    : {};
  for (const name of readdirSync(folder)) {
    const file = join(folder, name);
    const log = file.replace(/\.\w+$/, '.csv');
    if (name in boards)
      await onPage(file, async (page) => wrongCells(await boardRead(page), boards[name]));
    else if (log !== file && existsSync(log)) {
      await onPage(file, async (page) => {
        const [read, truth] = [await logRead(page), readFileSync(log, 'utf8')].map((text) =>
          rowsOf(text).flatMap(([board, swap]) => (swap ? patternOf(board) + swap : [])),
        );
        const exact = read.filter((row) => truth.includes(row)).length;
        const verdict = await page.getByText('The detector says').textContent();
        return `${exact} of ${truth.length} moves, and ${read.length - exact} others. ${verdict}`;
      });
    }
  }
}

/** Writes the tests' recording over and over, until it lasts this long. */
async function writeLooped(file: string, minutes: number): Promise<void> {
  const source = new media.BufferSource(readFileSync(RECORDING));
  const track = await new media.Input({ source, formats: [media.WEBM] }).getPrimaryVideoTrack();
  if (!track?.codec) throw new Error('The recording has no video.');
  const target = new media.BufferTarget();
  const output = new media.Output({ format: new media.WebMOutputFormat(), target });
  const video = new media.EncodedVideoPacketSource(track.codec);
  output.addVideoTrack(video);
  await output.start();
  const decoderConfig = (await track.getDecoderConfig()) ?? undefined;
  for (let from = 0; from < 60 * minutes; from += (await track.computeDuration()) + 0.1)
    for await (const packet of new media.EncodedPacketSink(track).packets())
      if (from + packet.timestamp < 60 * minutes)
        await video.add(packet.clone({ timestamp: from + packet.timestamp }), { decoderConfig });
  await output.finalize();
  writeFileSync(file, new Uint8Array(target.buffer ?? []));
}

/** The resident memory of all the browser's processes, which holds the decoder's frames too. */
async function megabytesOf(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const ids = (await session?.send('SystemInfo.getProcessInfo'))?.processInfo.map(({ id }) => id);
  await session?.detach();
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', String(ids)], { encoding: 'utf8' });
  return sizes.split('\n').reduce((sum, size) => sum + Number(size), 0) / 1024;
}

async function measureMemory(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'gems-'));
  for (const minutes of [2, 20]) {
    const file = join(folder, `${minutes}-minutes.webm`);
    await writeLooped(file, minutes);
    await onPage(file, async (page) => {
      await page.getByRole('button', { name: 'Looks right' }).click();
      let peak = 0;
      for (; !(await page.getByRole('button', { name: 'Save the log' }).count()); await sleep(1000))
        peak = Math.max(peak, await megabytesOf(page));
      return `at most ${Math.round(peak)} MB`;
    });
  }
  rmSync(folder, { recursive: true });
}

const folders = process.argv.slice(2);
for (const folder of folders) await measureFolder(folder);
if (folders.length === 0) await measureMemory();
