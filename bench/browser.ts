import type { Browser } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { strokeToCurve } from './editor';
import { flashes } from './flashes';
import { closeBrowser, metricsOf, onPhone, SLOWDOWN, type Phone } from './phone';

const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

async function script({ page }: Phone): Promise<string> {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  let bytes = 0;
  for (const url of urls.filter((each) => each.endsWith('.js')))
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  return `${(bytes / 1000).toFixed(1)} kB gzipped`;
}

/** The browser reports no event that is shown sooner than this, in milliseconds. */
const QUICKEST = 16;

/** From the finger's lift to the swap's first frame: as it begins, and once it is on the screen. */
async function latency({ page, move }: Phone): Promise<string> {
  const log = await page.evaluateHandle((durationThreshold) => {
    const swaps: { lift: number; begun: number; shown: number }[] = [];
    const grid = document.querySelector('[role=grid]') as Element;
    let lift = 0;
    addEventListener('pointerup', ({ timeStamp }) => (lift = timeStamp), true);
    new MutationObserver(() => {
      if (grid.ariaBusy !== 'true') return;
      requestAnimationFrame(() =>
        swaps.push({ lift, begun: performance.now() - lift, shown: durationThreshold }),
      );
    }).observe(grid, { attributeFilter: ['aria-busy'] });
    new PerformanceObserver((list) => {
      for (const { startTime, duration } of list.getEntriesByName('pointerup')) {
        const swap = swaps.find((each) => Math.abs(each.lift - startTime) < 1);
        if (swap) swap.shown = duration;
      }
    }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
    return swaps;
  }, QUICKEST);
  for (let n = 0; n < 40; n++) await move();
  const swaps = await log.jsonValue();
  return (['begun', 'shown'] as const)
    .map((moment) => {
      const at = (share: number): string =>
        quantile(
          swaps.map((swap) => swap[moment]),
          share,
        ).toFixed(0);
      return `${moment} in ${at(0.5)} ms (median), ${at(0.95)} ms (95th percentile)`;
    })
    .join('; ');
}

/** A gap between two frames that is felt, in milliseconds. */
const STALL = 50;

const MOVES = 8;

interface TraceEvent {
  readonly name: string;
  /** In microseconds. */
  readonly ts: number;
}

/** Counts what the compositor draws. A `requestAnimationFrame` probe would miss that, and load the page. */
async function frames({ page, move }: Phone): Promise<string> {
  await page.evaluate(() => {
    const grid = document.querySelector('[role=grid]') as Element;
    new MutationObserver(() =>
      performance.mark(grid.ariaBusy === 'true' ? 'busy' : 'rest'),
    ).observe(grid, { attributeFilter: ['aria-busy'] });
  });
  const browser = page.context().browser() as Browser;
  const categories = ['disabled-by-default-devtools.timeline.frame', 'blink.user_timing'];
  await browser.startTracing(page, { categories });
  for (let n = 0; n < MOVES; n++) await move();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: TraceEvent[];
  };
  const timesOf = (event: string): number[] =>
    traceEvents
      .filter(({ name }) => name === event)
      .map(({ ts }) => ts / 1000)
      .sort((a, b) => a - b);

  const [drawn, rests] = [timesOf('DrawFrame'), timesOf('rest')];
  const spans = timesOf('busy').map((start, i) => ({ start, end: rests[i] }));
  const seconds = spans.reduce((sum, { start, end }) => sum + end - start, 0) / 1000;
  const perMove = spans.map(({ start, end }) => drawn.filter((at) => at >= start && at <= end));
  const gaps = perMove.flatMap((times) => times.slice(1).map((at, i) => at - times[i]));
  const stalls = gaps.filter((gap) => gap > STALL).length;
  return `${(perMove.flat().length / seconds).toFixed(1)} frames a second over ${seconds.toFixed(1)} s; ${((10 * stalls) / seconds).toFixed(1)} stalls per 10 s; the longest gap ${Math.max(...gaps).toFixed(0)} ms`;
}

async function atRest(phone: Phone): Promise<string> {
  await phone.move();
  // The idle hint comes after seven seconds, and stops by itself.
  await phone.page.waitForTimeout(11_000);
  const before = await metricsOf(phone);
  await phone.page.waitForTimeout(5000);
  const after = await metricsOf(phone);
  const running = await phone.page.evaluate(() => document.getAnimations().length);
  const grown = (name: string): number => after[name] - before[name];
  return `in 5 s: ${(1000 * grown('ScriptDuration')).toFixed(1)} ms of script, ${grown('LayoutCount')} layouts, ${grown('RecalcStyleCount')} style passes, ${running} animations`;
}

async function longGame(phone: Phone): Promise<string> {
  /** Plays on, and measures the last 100 moves. */
  async function after(moves: number): Promise<number[]> {
    await phone.devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    for (let n = 100; n < moves; n++) await phone.move();
    await phone.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const before = await metricsOf(phone);
    for (let n = 0; n < 100; n++) await phone.move();
    const milliseconds = 10 * ((await metricsOf(phone)).TaskDuration - before.TaskDuration);
    await phone.page.waitForTimeout(1000);
    await phone.devtools.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes } = await metricsOf(phone);
    return [JSHeapUsedSize / 1e6, Nodes, milliseconds];
  }
  const [early, late] = [await after(200), await after(1800)];
  return ['heap MB', 'DOM nodes', 'main thread ms per move']
    .map(
      (name, i) =>
        `${name} ${+early[i].toFixed(1)} → ${+late[i].toFixed(1)} (${(late[i] / early[i]).toFixed(2)}×)`,
    )
    .join('; ');
}

const WILD = 'seed=flash&colors=4&dealer=generous';

const ARCADE = 'ruleset=arcade&dealer=generous';

/** Gaps, jelly and blockers, with specials to set off. */
const SHAPED = `${ARCADE}&board=${[
  '__....__',
  '_.0h..1v._',
  '...2b3b...',
  '.p.__.4k.',
  '.j.j.j.j.j.j.j.j',
  '.jjx.jjss.jjx.jj',
  '_.j.j5h0v.j.j_',
  '__.j.j.j.j__',
].join('/')}`;

type Case = [
  name: string,
  link: string,
  measure: (phone: Phone) => Promise<string>,
  speed?: number,
];

const once = (frame: number): boolean => frame === 0;

/** Each with the frames at which an auto move is asked for. A held key repeats in every other. */
const FILMS: [name: string, link: string, keyAt: (frame: number) => boolean][] = [
  ['classic', WILD, once],
  ['arcade', `${WILD}&ruleset=arcade`, once],
  ['two prisms', `ruleset=arcade&board=pp......${'/........'.repeat(7)}`, once],
  ['a held key', WILD, (frame) => frame < 120 && frame % 2 === 0],
];

const CASES: Case[] = [
  ['script before the first move', '', script],
  ['script before the first move, arcade', ARCADE, script],
  ['latency, fair', '', latency],
  ['latency, arcade', 'ruleset=arcade', latency],
  // The slowest thinker that keeps its cascades short.
  ['latency, lookahead', 'dealer=lookahead&bias=-1', latency],
  ['frames, 8 × 8', 'dealer=generous', frames],
  ['frames, 10 × 10', 'dealer=generous&cols=10&rows=10', frames],
  ['frames, arcade 8 × 8', ARCADE, frames],
  ['frames, arcade 10 × 10', `${ARCADE}&cols=10&rows=10`, frames],
  ['frames, arcade shaped', SHAPED, frames],
  ...(['phone', 'desktop'] as const).flatMap((screen) =>
    FILMS.map(([name, link, keyAt]): Case => [
      `flashes, ${screen}, ${name}`,
      link,
      async (phone) => {
        if (screen === 'desktop') await phone.page.setViewportSize({ width: 1280, height: 800 });
        return flashes(phone, (frame) => keyAt(frame) && phone.page.keyboard.press('a'));
      },
    ]),
  ),
  ['editor, 7 × 7', '', (phone) => strokeToCurve(phone, '')],
  [
    'editor, 10 × 10 and never won',
    '',
    (phone) => strokeToCurve(phone, 'ruleset=arcade&cols=10&rows=10&goal=1000000'),
  ],
  ['rest, arcade', SHAPED, atRest],
  ['rest', '', atRest],
  ['200 against 2,000 classic moves', '', longGame, 10],
  ['200 against 2,000 arcade moves', 'ruleset=arcade', longGame, 10],
];

const words = process.argv.slice(2);
const isChosen = ([name]: Case): boolean =>
  words.length === 0 || words.some((word) => name.includes(word));
for (const [name, link, measure, speed] of CASES.filter(isChosen)) {
  console.log(
    `${name}: ${await onPhone(link.includes('seed') ? link : `seed=bench&${link}`, measure, speed)}`,
  );
}
await closeBrowser();
