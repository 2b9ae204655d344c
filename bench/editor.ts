import type { Phone } from './phone';

const CELLS = ['c3', 'd3', 'e3', 'c4', 'd4'];

/** From a finger's lift to `casual`'s new curve, while the bots are still busy with the last one. */
export async function strokeToCurve({ page }: Phone, level: string): Promise<string> {
  await page.goto(page.url().replace(/#.*/, `#/levels?page=editor&${level}`));
  await page.getByRole('radio', { name: 'stone' }).check();
  await page.getByText(/^From \d+ games/).waitFor();
  const waits: number[] = [];
  for (const cell of CELLS) {
    const wait = await page.evaluateHandle(() => ({
      over: new Promise<number>((done) => {
        const chance = document.querySelector('[aria-label="Win chance"]') as Element;
        let lift = 0;
        addEventListener('pointerup', ({ timeStamp }) => (lift = timeStamp), { once: true });
        new MutationObserver(() => {
          if (chance.ariaBusy === 'false')
            requestAnimationFrame(() => done(performance.now() - lift));
        }).observe(chance, { attributeFilter: ['aria-busy'] });
      }),
    }));
    await page.getByRole('gridcell', { name: new RegExp(`^${cell} `) }).tap();
    waits.push(await wait.evaluate(({ over }) => over));
  }
  return `at most ${(Math.max(...waits) / 1000).toFixed(2)} s over ${CELLS.length} strokes`;
}
