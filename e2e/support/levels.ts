import type { Page } from '@playwright/test';
import { COLOR_NAMES, CRATE, GAP, PRISM, range, STONE } from '../../src/core/engine';
import { colorName, swapName } from '../../src/core/formats';
import { advise, OBSTACLES } from '../../src/core/game';

const GEMS = [...range(COLOR_NAMES.length), PRISM, GAP, CRATE, STONE];
const MARKS = { 'stripe across': 'across', 'stripe down': 'down', blast: 'blast', locked: 'lock' };

/** An arcade level's board and what its goal still wants, as a screen reader hears them. */
async function levelOn(page: Page) {
  const { rows, targets } = await page.getByRole('main').evaluate((main) => ({
    rows: [...main.querySelectorAll('[role=grid] [role=row]')].map((row) =>
      [...row.children].map((cell) => cell.ariaLabel.replace(/^\w+ /, '').split(', ')),
    ),
    targets: main.querySelector('[aria-label="Still to collect"]').textContent,
  }));
  const cells = rows.flat();
  const gems = cells.map(([name]) => GEMS.find((gem) => colorName(gem) === name));
  const board = {
    ...{ ruleset: 'arcade', cols: rows[0].length, rows: rows.length, gems },
    colors: Math.max(3, ...gems) + 1,
    marks: cells.map(([, mark]) => MARKS[mark] ?? 'plain'),
    jelly: cells.map((parts) => parseInt(parts.at(-1)) || 0),
  };
  const left = (name) => Number(new RegExp(`(\\d+) ${name}`).exec(targets)?.[1] ?? 0);
  const obstacles = OBSTACLES.map((name) => [name, left(name.slice(0, 4))]);
  const wants = { points: left('point'), byColor: COLOR_NAMES.map(left) };
  return { board, wants: { ...wants, ...Object.fromEntries(obstacles) } };
}

/** The swap that a bot would make on the arcade level on screen. */
async function botSwap(page: Page, bot) {
  const { board, wants } = await levelOn(page);
  const position = { board, scoring: 'cascade', seed: board.gems.join(), movesMade: 0 };
  return swapName(board, advise(position, bot, wants).pair);
}

/** A bot plays the arcade level on screen, until it is won or out of moves. */
export async function playLevel(player, bot) {
  const page = player.grid.page();
  const goal = page.getByRole('progressbar').first();
  await player.atRest();
  while (
    (await goal.getAttribute('aria-valuenow')) !== '100' &&
    (await player.stat('Moves left').textContent()) !== '0'
  ) {
    await player.swap(await botSwap(page, bot));
    await player.atRest();
  }
}

/** Makes the page's fresh seeds the same in every run. */
export const fixSeeds = (page: Page) =>
  page.addInitScript(() => {
    let drawn = 0;
    crypto.getRandomValues = (bytes) => bytes.fill(drawn++);
  });
