// Run by `.ci/package`, in a folder that has the package, its peers and the manual's game.
import { chromium, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { findBrowser } from '../e2e/support/findBrowser';
import { serveFolder } from '../e2e/support/serveFolder';

for (const [name, limit] of Object.entries({ Board: 25_000, Game: 45_000 })) {
  writeFileSync('entry.js', `import { ${name} } from 'loaded-gems/react'; self.kept = ${name};`);
  const { output } = (await build({
    logLevel: 'error',
    build: {
      write: false,
      rolldownOptions: { input: 'entry.js', external: /^(react|framer-motion)/ },
    },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  const isArcadeArt = ({ facadeModuleId }: Rolldown.OutputChunk): boolean =>
    Boolean(facadeModuleId?.endsWith('board/arcade/index.js'));
  const bytes = chunks.reduce(
    (sum, each) => sum + (isArcadeArt(each) ? 0 : gzipSync(each.code).length),
    0,
  );
  console.log(`${name} adds ${bytes} bytes gzipped.`);
  expect(chunks.filter(isArcadeArt)).toHaveLength(1);
  expect(bytes).toBeLessThanOrEqual(limit);
}

// The manual's game and a `Game`, rendered by Node and taken over in a page with unkind styles.
writeFileSync(
  'page.js',
  `import { createElement as h, StrictMode } from 'react';
  import { Game } from 'loaded-gems/react';
  import LevelGame from './LevelGame.js';
  export default h(StrictMode, null, h(LevelGame), h(Game, { seed: 7 }));`,
);
const { html, swap, moves } = JSON.parse(
  String(
    execFileSync('node', [
      '--input-type=module',
      '--eval',
      `import { renderToString } from 'react-dom/server';
      import { legalSwaps, newGame, parseLevel } from 'loaded-gems';
      import page from './page.js';
      const level = parseLevel('arcade-3');
      const [swap] = legalSwaps(newGame({ seed: 1, level }).board);
      console.log(JSON.stringify({ html: renderToString(page), swap, moves: level.moves }));`,
    ]),
  ),
) as { html: string; swap: number[]; moves: number };
writeFileSync(
  'index.html',
  `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
  <style>div div { margin: 9px; padding: 9px } .lock { display: none }</style>
  <div id="root" dir="rtl">${html}</div>
  <script type="module">
    import { hydrateRoot } from 'react-dom/client';
    import page from './page.js';
    hydrateRoot(document.getElementById('root'), page);
  </script>`,
);
await build({ logLevel: 'error' });

const root = await serveFolder('dist');
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  await page.goto(root);
  const patiently = expect.configure({ timeout: 30_000 });
  const [level, endless] = [0, 1].map((nth) => page.getByRole('grid').nth(nth));
  await patiently(level).toHaveAttribute('aria-busy', 'false');

  for (const cell of swap) await level.getByRole('gridcell').nth(cell).click();
  await patiently(page.getByRole('status').first()).toContainText(`${moves - 1} moves left`);
  await patiently(endless).toHaveAttribute('data-clears', '0');
  const gem = endless.locator('[data-gem] > *').last();
  await patiently(gem).toHaveCSS('background-image', /^url\("data:image/);
  const box = await gem.boundingBox();
  expect(box).toEqual(await endless.getByRole('gridcell').last().boundingBox());
  expect(box?.width).toBeGreaterThan(50);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  expect(errors).toEqual([]);
} finally {
  await browser.close();
}
