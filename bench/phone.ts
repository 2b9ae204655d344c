import { chromium, type CDPSession, type Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { boardOn } from '../e2e/support/boardOn';
import { findBrowser } from '../e2e/support/findBrowser';
import { serveFolder } from '../e2e/support/serveFolder';
import { colOf, legalSwaps, rowOf, type Swap } from '../src/core/engine';

export interface Phone {
  readonly page: Page;
  readonly devtools: CDPSession;
  /** Swaps two gems by touch, and waits until the board is at rest. */
  readonly move: (pair?: Swap) => Promise<void>;
}

export const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

/** A quick player's tap, in milliseconds: the way to the gem, and the time on the glass. */
const FINGER = { travels: 150, rests: 50 };

const root = await serveFolder('dist');
const browser = await chromium.launch({ executablePath: findBrowser() });

export const closeBrowser = (): Promise<void> => browser.close();

/** The production build on a slow phone, in a fresh profile. */
export async function onPhone<T>(
  link: string,
  use: (phone: Phone) => Promise<T>,
  speed = 1,
): Promise<T> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
  });
  // tsx names the functions that it compiles, also those that are sent to the page.
  await context.addInitScript(
    `window.__name = (f) => f; localStorage['loaded-gems:settings'] ??= '{"version":1,"speed":${speed}}'`,
  );
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Performance.enable');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(`${root}/#/play?${link}`);
  const area = await page.getByRole('grid').boundingBox();

  async function tap(x: number, y: number): Promise<void> {
    await sleep(FINGER.travels / speed);
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x, y }],
    });
    await sleep(FINGER.rests / speed);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  async function move(pair?: Swap): Promise<void> {
    const board = await boardOn(page);
    if (!board || !area) throw new Error('There is no board.');
    const cells = pair ?? legalSwaps(board).at(0);
    // An arcade board may have only combinations left, which the colors alone do not show.
    if (!cells) await page.keyboard.press('a');
    for (const cell of cells ?? []) {
      await tap(
        area.x + (area.width * (colOf(board, cell) + 0.5)) / board.cols,
        area.y + (area.height * (rowOf(board, cell) + 0.5)) / board.rows,
      );
    }
    // Polling would itself load the page that is being measured.
    await page.evaluate(
      () =>
        new Promise<void>((atRest) => {
          const grid = document.querySelector('[role=grid]') as Element;
          const watcher = new MutationObserver(check);
          function check(): void {
            if (grid.ariaBusy === 'true') return;
            watcher.disconnect();
            atRest();
          }
          watcher.observe(grid, { attributes: true });
          check();
        }),
    );
  }
  return use({ page, devtools, move }).finally(() => context.close());
}

export async function metricsOf({ devtools }: Phone): Promise<Record<string, number>> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}
