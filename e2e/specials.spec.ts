import { ARCADE_PICTURES } from '../src/components/gems/arcade/pictures';
import { faceOf, PICTURES, svgAddress } from '../src/components/gems/pictures';
import { FAIR } from '../src/core/dealers';
import { CRATE, PRISM, range, STONE } from '../src/core/engine';
import { swapName } from '../src/core/formats';
import { advance, resolveMove } from '../src/core/game';
import { rulesetOf } from '../src/core/rulesets';
import { cellLabel } from '../src/core/words';
import { settingsFormat } from '../src/store/settings/format';
import { SEED, showpiece, SHOWPIECES } from '../src/testing/showpieces';
import { expect, store, test } from './support/fixtures';

const linkTo = (name) => `ruleset=arcade&seed=${SEED}&board=${SHOWPIECES[name][0]}`;

/** The cells' names, the score, and the picture of every piece at its place on the screen. */
async function expectShown(player, { position: { board }, tally }) {
  await expect(player.score).toHaveText(String(tally.score));
  await player.atRest();
  const seen = () =>
    player.grid.evaluate((grid) => {
      const gems = [...grid.querySelectorAll('[data-gem]')].map((gem) => ({
        box: gem.getBoundingClientRect(),
        look: gem.firstElementChild.classList[1].replace('lg-', ''),
      }));
      return [...grid.querySelectorAll('[role=gridcell]')].map((cell) => {
        const { x, y, width } = cell.getBoundingClientRect();
        const here = gems.filter(
          ({ box }) => Math.hypot(box.x - x, box.y - y, box.width - width) < 1.5,
        );
        return `${cell.ariaLabel}: ${here.map(({ look }) => look)}`;
      });
    });
  const lookAt = (gem, cell) => (gem >= 0 || gem === PRISM ? faceOf(gem, board.marks[cell]) : '');
  await expect
    .poll(seen, { intervals: [50] })
    .toEqual(board.gems.map((gem, cell) => `${cellLabel(board, cell)}: ${lookAt(gem, cell)}`));
}

/** Opens one board after another in the same page, and plays moves on it at four times the speed. */
async function quickly({ page, player }) {
  await store(page, settingsFormat, { speed: 4 });
  return {
    async open(name) {
      await player.open(linkTo(name));
      await expectShown(player, showpiece(name).game);
    },
    /** Gives all that the board said during the move, and how many clears it drew. */
    async play(game, move) {
      const log = await player.grid.evaluateHandle((grid) => {
        const log = { said: '', clears: 0 };
        const before = Number(grid.dataset.clears);
        new MutationObserver(() => {
          log.said += grid.textContent;
          log.clears = grid.dataset.clears - before;
        }).observe(grid, { childList: true, subtree: true, attributeFilter: ['data-clears'] });
        return log;
      });
      await player.swap(swapName(game.start, move.action.pair));
      await expectShown(player, advance(game, move));
      return log.jsonValue();
    },
  };
}

const movesOf = ({ position }) =>
  rulesetOf(position.board)
    .legalSwaps(position.board)
    .map((pair) => resolveMove(position, { kind: 'swap', pair }, FAIR));

test('each special is forged, and then fired', async ({ page, player }) => {
  const { open, play } = await quickly({ page, player });
  for (const [name, title, special] of [
    ['a stripe is forged', 'A stripe', /down/],
    ['a blast is forged', 'A blast!', /blast/],
    ['a prism is forged', 'A prism!', /prism/],
  ]) {
    const { game, move } = showpiece(name);
    await open(name);
    expect((await play(game, move)).said).toContain(title);
    await expect(player.grid.getByRole('gridcell', { name: special })).toHaveCount(1);
    const next = advance(game, move);
    const fires = ({ steps }) => steps.some((step) => special.test(step.special ?? step.name));
    await play(next, movesOf(next).find(fires));
  }
});

for (const [what, reducedMotion, titles] of [
  [
    'each pair of stripes and blasts',
    'no-preference',
    {
      'stripe-stripe': 'Crossfire!',
      'stripe-blast': 'Grand cross!',
      'blast-blast': 'Double blast!',
    },
  ],
  [
    'a prism with each partner',
    'no-preference',
    {
      'prism-gem': 'Color sweep!',
      'prism-stripe': 'Stripe storm!',
      'prism-blast': 'Fireworks!',
      'prism-prism': 'Full spectrum!',
    },
  ],
  ['a chain, or blockers, with reduced motion', 'reduce', { chain: 'Chain of 3!', blockers: '+3' }],
]) {
  test(`${what} has its moment, and its waves count as one clear`, async ({ page, player }) => {
    await page.emulateMedia({ reducedMotion });
    const { open, play } = await quickly({ page, player });
    for (const [name, title] of Object.entries(titles)) {
      const { game, move } = showpiece(name);
      await open(name);
      const { said, clears } = await play(game, move);
      expect(said).toContain(title);
      expect(clears).toBeGreaterThan(0);
      expect(clears).toBeLessThanOrEqual(move.steps.filter(({ kind }) => kind === 'clear').length);
    }
  });
}

test('a reload in the middle of a blast opens on the finished move', async ({ page, player }) => {
  const { game, move } = showpiece('blast-blast');
  await page.clock.install();
  await player.open(linkTo('blast-blast'));
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await player.swap('c4-d4');
  await expect(async () => {
    await page.clock.runFor(100);
    expect(await player.grid.textContent()).toContain('Double blast!');
  }).toPass({ intervals: [0] });
  await page.clock.runFor(400);
  await expect(player.grid).toHaveAttribute('aria-busy', 'true');
  await page.clock.resume();
  await page.reload();
  await expectShown(player, advance(game, move));
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('a classic game loads no arcade art, and an arcade board is hidden until it has', async ({
    page,
    player,
  }) => {
    const asked = [];
    await page.route(/\/arcade-.*\.js/, (route) => void asked.push(route));
    await player.open('seed=show');
    await page.keyboard.press('a');
    await expect(player.score).not.toHaveText('0');
    expect(asked).toHaveLength(0);

    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await page.goto(`#/play?${linkTo('chain')}`, { waitUntil: 'commit' });
    await expect.poll(() => asked.length).toBe(1);
    const isSeen = () =>
      player.grid.evaluate((grid) => grid.checkVisibility({ opacityProperty: true }));
    expect(await isSeen()).toBe(false);
    await asked[0].continue();
    await expect.poll(isSeen).toBe(true);
  });
});

test('at 30 px in grayscale, every kind of cell differs from the rest, under either dealer’s mark too', async ({
  page,
}) => {
  const art = Object.fromEntries(
    [...PICTURES, ...ARCADE_PICTURES].map(({ name, svg }) => [name, svgAddress(svg)]),
  );
  const kindsOf = (gem) => [
    ...['plain', 'across', 'down', 'blast'].map((mark) => [faceOf(gem, mark)]),
    ...[PRISM, CRATE, STONE].map((other) => [faceOf(other)]),
    [faceOf(gem), 'lock'],
    ['jelly-1', faceOf(gem)],
    ['jelly-2', faceOf(gem)],
  ];
  const groups = range(7).flatMap((gem) =>
    [[], ['favored'], ['withheld']].map((mark) =>
      kindsOf(gem).map((layers) => [...layers, ...mark]),
    ),
  );
  const closest = await page.evaluate(
    async ({ art, groups }) => {
      const images = {};
      for (const [name, src] of Object.entries(art))
        await (images[name] = Object.assign(new Image(), { src })).decode();
      const context = new OffscreenCanvas(30, 30).getContext('2d', { willReadFrequently: true });
      function grays(layers) {
        context.fillStyle = '#372662';
        context.fillRect(0, 0, 30, 30);
        for (const name of layers) context.drawImage(images[name], 0, 0, 30, 30);
        const { data } = context.getImageData(0, 0, 30, 30);
        return Array.from(
          { length: 900 },
          (_, i) => 0.21 * data[4 * i] + 0.72 * data[4 * i + 1] + 0.07 * data[4 * i + 2],
        );
      }
      return groups
        .flatMap((group) => {
          const cells = group.map(grays);
          return cells.flatMap((a, i) =>
            cells.slice(0, i).map((b, j) => ({
              pair: `${group[i]} and ${group[j]}`,
              share: a.filter((gray, pixel) => Math.abs(gray - b[pixel]) > 32).length / 900,
            })),
          );
        })
        .sort((a, b) => a.share - b.share)[0];
    },
    { art, groups },
  );
  // The share of a cell that differs by an eighth of the way from black to white, or more.
  expect(closest.share, closest.pair).toBeGreaterThan(0.1);
});
