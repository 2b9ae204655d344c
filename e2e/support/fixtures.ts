import { expect, test as base, type Page } from '@playwright/test';
import { FAIR } from '../../src/core/dealers';
import { isPiece, range } from '../../src/core/engine';
import { encode } from '../../src/platform/storage/format';
import { gameFormat } from '../../src/store/freePlay/format';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** What `drawn` should give. It sees the pieces, without their marks. */
const gemsOf = ({ cols, rows, gems }) =>
  range(rows)
    .map((row) =>
      gems
        .slice(row * cols, (row + 1) * cols)
        .map((gem) => (isPiece(gem) ? gem : '.'))
        .join(''),
    )
    .join('/');

/** The page as a player meets it: by roles and names alone. */
export function playerOf(page: Page) {
  const grid = page.getByRole('grid').first();
  const cell = (name) => grid.locator(`[role=gridcell][aria-label^="${name} "]`);
  const atRest = () => expect(grid).toHaveAttribute('aria-busy', 'false');

  async function center(name) {
    const { x, y, width, height } = await cell(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The board that is drawn, read from where each gem's element is on the screen. */
  const drawn = () =>
    grid.evaluate((element) => {
      const gems = [...element.querySelectorAll<HTMLElement>('[data-gem]')];
      const rows = [...element.querySelectorAll('[role=row]')].map((row) =>
        [...row.children].map((cell) => {
          const box = cell.getBoundingClientRect();
          const here = gems.filter((gem) => {
            const { x, y, width } = gem.getBoundingClientRect();
            const off = Math.abs(x - box.x) + Math.abs(y - box.y) + Math.abs(width - box.width);
            return off < 1.5 && getComputedStyle(gem).opacity === '1';
          });
          return here.length > 1 ? '!' : (here[0]?.dataset.gem ?? '.');
        }),
      );
      const strays = gems.length - rows.flat().filter((gem) => gem !== '.').length;
      return rows.map((row) => row.join('')).join('/') + (strays ? ` and ${strays} strays` : '');
    });

  return {
    grid,
    cell,
    center,
    drawn,
    atRest,
    score: page.getByLabel('Score', { exact: true }),
    stat: (label) => page.locator(`dt:text-is("${label}") + dd`),
    button: (name) => page.getByRole('button', { name, exact: typeof name === 'string' }),
    /** Picks something from free play's menu. */
    async menu(name) {
      await this.button('More').click();
      await this.button(name).click();
    },
    /** Opens free play's settings, which a desktop shows from the start, and one of their folds. */
    async settings(fold?: string) {
      const button = this.button('Settings');
      if ((await button.getAttribute('aria-pressed')) !== 'true') await button.click();
      if (fold) await page.locator('summary', { hasText: fold }).click();
    },
    /** The one figure for the rigging, which leads to the rest. */
    fairAverage: page.getByRole('button', { name: /^With a fair dealer/ }),
    async open(query = '') {
      await page.goto(`#/play${query && `?${query}`}`);
      await atRest();
    },
    async swap(name) {
      for (const each of name.split('-')) await cell(each).click();
    },
    async drag(from, to, options = {}) {
      const [a, b] = [await center(from), typeof to === 'string' ? await center(to) : to];
      await page.mouse.move(a.x, a.y);
      await page.mouse.down(options);
      await page.mouse.move(b.x, b.y, { steps: 3 });
      await page.mouse.up(options);
    },
    /** The page shows exactly this game. */
    async shows(game) {
      await atRest();
      await expect.poll(drawn).toBe(gemsOf(game.position.board));
      await expect(this.score).toHaveText(String(game.tally.score));
    },
  };
}

/** Real touches and pen strokes, which go through the browser's own scrolling and zooming. */
export async function devicesOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints = []) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const pen = (type, point) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      button: 'left',
      pointerType: 'pen',
    });
  return {
    touch,
    async swipe(a, b) {
      await touch('touchStart', [a]);
      for (const t of [0.25, 0.5, 0.75, 1]) {
        await touch('touchMove', [{ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t }]);
      }
      await touch('touchEnd');
    },
    async stroke(a, b) {
      await pen('mousePressed', a);
      await pen('mouseMoved', b);
      await pen('mouseReleased', b);
    },
  };
}

/** Stores a value before the first visit, as an earlier one would have. */
export async function store(page: Page, format, value) {
  const item = [`loaded-gems:${format.name}`, encode(format, value)];
  await page.addInitScript(([key, text]) => (localStorage[key] ??= text), item);
}

export const preset = (page: Page, game) => store(page, gameFormat, { game, dealing: FAIR });

/** Holds the page's timers, so that a test can stand in the middle of a cascade. */
export async function holdTime(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
}

/** Every test also fails on an error in the page's console. */
export const test = base.extend({
  expectedErrors: [null, { option: true }],
  player: async ({ page, expectedErrors }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    await use(playerOf(page));
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});
