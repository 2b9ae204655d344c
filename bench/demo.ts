import { chromium, type Locator } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findBrowser } from '../e2e/support/findBrowser';
import { serveFolder } from '../e2e/support/serveFolder';
import { FRAMES_A_SECOND, holdTime } from './holdTime';

// Films the built app for the README: rig the dealer, make a move, and step through it.

const KEEP_EVERY = 3;

const ffmpeg = spawn(
  'ffmpeg',
  `-v error -y -f image2pipe -framerate ${FRAMES_A_SECOND / KEEP_EVERY} -i - -c:v libwebp_anim -quality 80 -loop 0 docs/demo.webp`.split(
    ' ',
  ),
  { stdio: ['pipe', 'inherit', 'inherit'] },
);

const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({
  viewport: { width: 1024, height: 600 },
  colorScheme: 'dark',
  serviceWorkers: 'block',
});
await page.clock.install();
await page.goto(`${await serveFolder('dist')}/#/play?seed=demo19`, { waitUntil: 'networkidle' });
const nextFrame = await holdTime(page);

// A screenshot has no cursor.
await page.addStyleTag({
  content: `html::after { content: ''; position: fixed; z-index: 99; pointer-events: none;
    left: var(--x, -99px); top: var(--y, -99px); width: 26px; height: 26px; margin: -16px;
    border: 3px solid #fff; border-radius: 50%; background: #fff6; box-shadow: 0 0 6px #000 }`,
});
await page.evaluate(() =>
  addEventListener('pointermove', ({ x, y }) => {
    document.documentElement.style.cssText += `--x: ${x}px; --y: ${y}px`;
  }),
);

let frame = 0;
async function film(seconds: number): Promise<void> {
  for (const end = frame + Math.round(seconds * FRAMES_A_SECOND); frame < end; frame++) {
    await nextFrame();
    if (frame % KEEP_EVERY === 0) ffmpeg.stdin.write(await page.screenshot());
  }
}

let pointer = { x: 800, y: 450 };

/** Glides to a share of the target's width. */
async function moveTo(target: Locator, share = 0.5): Promise<void> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen.`);
  const [from, steps] = [pointer, 8];
  pointer = { x: box.x + share * box.width, y: box.y + box.height / 2 };
  for (let step = 1; step <= steps; step++) {
    const eased = Math.sin((Math.PI / 2) * (step / steps));
    await page.mouse.move(
      from.x + (pointer.x - from.x) * eased,
      from.y + (pointer.y - from.y) * eased,
    );
    await film(KEEP_EVERY / FRAMES_A_SECOND);
  }
}

async function drag(from: Locator, to: Locator, share?: number): Promise<void> {
  await moveTo(from);
  await page.mouse.down();
  await moveTo(to, share);
  await page.mouse.up();
}

async function press(name: string): Promise<void> {
  await page.getByRole('button', { name }).click({ force: true });
  await film(0.9);
}

const slider = page.getByRole('slider', { name: 'Bias' });
const cell = (name: string): Locator => page.locator(`[role=gridcell][aria-label^="${name} "]`);

await film(0.5);
await drag(slider, slider, 0.73);
await film(0.5);
await drag(cell('b3'), cell('c3'));
while (await page.locator('[role=grid][aria-busy=true]').count()) await film(0.1);
await film(1);
await moveTo(page.getByRole('button', { name: 'Step through' }));
await press('Step through');
await moveTo(page.getByRole('button', { name: 'Next step' }));
for (let step = 0; step < 6; step++) await press('Next step');

await browser.close();
ffmpeg.stdin.end();
await once(ffmpeg, 'close');
