import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealingOf } from '../../core/dealers';
import { newGame, withRuleset } from '../../core/game';
import {
  boardOf,
  countsAsFlash,
  clearsGems,
  diffsOf,
  framesOf,
  stillFrame,
} from '../../core/playback';
import { arcadeGameOn } from '../../testing/arcade';
import { TOP } from '../../testing/boards';
import { gameOn, playRandomly } from '../../testing/games';
import { flush, testClock, testStore } from '../../testing/stores';
import { gateOf } from './flashLimit';
import { createTimeline } from './timeline';

const RULES = { cols: 8, rows: 8, colors: 4, scoring: 'cascade' };
const game = newGame({ seed: 'flash', rules: RULES });
const generous = (options, on = game) =>
  testStore(on, { dealing: dealingOf('generous'), ...options });

/** Adds to `times` whenever more than two gems change for the eyes, or a clear is drawn. */
function watch(store, clock, times = []) {
  const seen = ({ frame }) => boardOf(frame.cover?.to ?? frame).gems;
  store.subscribe((now, before) => {
    const [gems, last] = [seen(now), seen(before)];
    const isNewClear =
      now.frame.diff !== before.frame.diff && countsAsFlash(now.frame) && !now.frame.merged;
    if (isNewClear || gems.filter((gem, cell) => gem !== last[cell]).length > 2)
      times.push(clock.now());
  });
  return times;
}

const most = (times, window) =>
  Math.max(
    0,
    ...times.map((from) => times.filter((at) => at >= from && at <= from + window).length),
  );

async function wait(clock, seconds) {
  let done = false;
  clock.after(seconds, () => (done = true));
  for (await flush(); !done; await flush()) clock.step();
}

test('a long cascade is drawn in about six seconds, and the store emits every link', async () => {
  const { store, state, clock, finish } = generous();
  const links = new Map();
  let ended;
  store.subscribe(({ frame, status }) => {
    if (clearsGems(frame)) links.set(frame.diff.link, Boolean(frame.merged));
    ended = status === 'idle' ? (ended ?? clock.now()) : undefined;
  });
  store.autoMove();
  await finish();
  const count = state().game.tally.links - game.tally.links;
  expect(count).toBeGreaterThan(20);
  expect([...links.keys()]).toEqual(Array.from({ length: count }, (_, i) => i + 1));
  expect([...links.values()].map(Number).join('')).toMatch(/^0{7,11}1+$/);
  expect(ended).toBeGreaterThan(5500);
  expect(ended).toBeLessThan(6500);
  expect(state().frame.cover).toBeUndefined();
});

test('merged links are counted at most eleven times, however many there are', async () => {
  const { store, clock, finish } = generous();
  const moments = [];
  store.subscribe(({ frame }, before) => {
    if (frame.merged && frame.diff !== before.frame.diff) moments.push(clock.now());
  });
  store.autoMove();
  await finish();
  expect(moments.length).toBeGreaterThan(11);
  expect(new Set(moments).size).toBeGreaterThan(5);
  expect(new Set(moments).size).toBeLessThanOrEqual(11);
});

test('hurrying goes to the end in one transition', async () => {
  const { store, clock, tick, finish } = generous();
  store.autoMove();
  await tick();
  const [times, start] = [watch(store, clock), clock.now()];
  store.hurry();
  await finish();
  expect(times).toHaveLength(1);
  expect(clock.now() - start).toBeLessThan(900);
});

test('at top speed a move does not wait for the gate', async () => {
  const { store, state, clock } = testStore(gameOn(TOP, '5'), { speed: () => 10 });
  for (let move = 0; move < 10; move++) {
    store.autoMove();
    await wait(clock, 0.25);
    expect(state().status).toBe('idle');
  }
});

const CHAIN = '1234512b/3451234/5120451/20h05123v/4512345/1234512/3451234';

test.each([0.5, 1, 4])(
  'at speed %d a chain is one sweep, and the limit counts from its last wave',
  async (speed) => {
    const { store, state, clock, tick } = testStore(arcadeGameOn(CHAIN), { speed: () => speed });
    store.tap(17);
    store.tap(24);
    while (!state().frame.schedule) await tick();
    const { waves, sweep } = state().frame.schedule;
    const start = clock.now();
    expect(waves).toHaveLength(3);
    let opened;
    gateOf(clock).whenOpen(() => (opened = clock.now()));
    while (opened === undefined) clock.step();
    expect(opened - start).toBeCloseTo(1000 * (sweep / speed + 0.44), -1);
  },
);

test('a new game in mid-sweep waits for the limit, and not for the sweep', async () => {
  const { store, state, clock, tick } = testStore(arcadeGameOn(CHAIN), { speed: () => 0.5 });
  store.tap(17);
  store.tap(24);
  while (!state().frame.schedule) await tick();
  store.load(game);
  await wait(clock, 0.45);
  expect(boardOf(state().frame.cover.to)).toEqual(game.position.board);
});

test.each(['classic', 'arcade'])(
  'no storm of input on a game and a replay together passes the flash limit (%s)',
  async (ruleset) => {
    const game = newGame({ seed: 'flash', rules: withRuleset(RULES, ruleset) });
    const { moves } = playRandomly(game.setup, 6);
    const framesTo = (cursor) => {
      const { before, steps } = moves[Math.max(0, cursor - 1)];
      const start = stillFrame(before.board);
      return cursor === 0 ? [start] : framesOf(start, diffsOf(steps));
    };
    const verbs = fc.constantFrom('autoMove', 'hurry', 'skip', 'load', 'on', 'back', 'play');
    const pauses = fc.constantFrom(0, 0.03, 0.03, 0.2, 0.44, 1.5);
    const storms = fc.array(fc.tuple(verbs, pauses), { minLength: 20, maxLength: 40 });
    let busiest = 0;
    await fc.assert(
      fc.asyncProperty(storms, fc.constantFrom(0.5, 1, 2, 4, 10), async (storm, speed) => {
        const clock = testClock();
        const { store, state, finish } = generous({ clock, speed: () => speed }, game);
        const replay = createTimeline(
          { opensAt: 0, last: moves.length, framesTo, pauseSeconds: 0.3 },
          clock,
        );
        replay.setState({ speed });
        const times = watch(replay, clock, watch(store, clock));
        const seek = (by) => replay.getState().onSeek(replay.getState().cursor + by);
        const actions = {
          ...store,
          load: () => store.load(game),
          on: () => seek(1),
          back: () => seek(-1),
          play: () => replay.getState().onPlaying(true),
        };
        for (const [verb, pause] of storm) {
          actions[verb]();
          await wait(clock, pause);
        }
        await finish();
        expect(most(times, 1000)).toBeLessThanOrEqual(3);
        busiest = Math.max(busiest, most(times, 5000));
        expect([state().frame.cover, replay.getState().frame.cover]).toEqual([
          undefined,
          undefined,
        ]);
        expect(boardOf(state().frame)).toEqual(state().game.position.board);
      }),
      { seed: 1, numRuns: ruleset === 'arcade' ? 12 : 25 },
    );
    expect(busiest).toBeLessThanOrEqual(12);
    expect(busiest).toBeGreaterThanOrEqual(ruleset === 'arcade' ? 10 : 12);
  },
);
