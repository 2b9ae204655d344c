import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealingOf } from '../../core/dealers';
import { makeBoardText } from '../../core/formats';
import { advance, FREE_PLAY, resolveMove } from '../../core/game';
import { boardOf } from '../../core/playback';
import { CHAIN, ELL, TOP } from '../../testing/boards';
import { gameOn, moveOn } from '../../testing/games';
import { flush, testStore } from '../../testing/stores';

test('emits one diff per cascade step, while the game changes once', async () => {
  const { store, state, tap, finish } = testStore(gameOn(CHAIN));
  const diffs = new Set();
  const games = new Set();
  store.subscribe(({ frame, game }) => {
    if (frame.diff) diffs.add(frame.diff);
    games.add(game);
  });
  await tap('c6', 'c7');
  expect(state().game.position.movesMade).toBe(1);
  expect(state().frame.score).toBe(0);
  await finish();

  const { links, score } = state().game.tally;
  expect([...diffs].map((diff) => diff.link ?? diff.kind)).toEqual([
    'swap',
    ...Array.from({ length: links }, (_, i) => i + 1),
  ]);
  expect(games.size).toBe(2);
  expect(state()).toMatchObject({ status: 'idle', frame: { score, diff: null } });
});

describe('taps', () => {
  test.each(['d1', 'e5'])('a tap on distant %s picks that gem up instead', async (far) => {
    const { state, tap, at } = testStore(gameOn(TOP));
    await tap('c2', far);
    expect(state()).toMatchObject({ status: 'idle', selected: at(far) });
  });

  test('a second tap puts the gem down', async () => {
    const { state, tap } = testStore(gameOn(TOP));
    await tap('c2', 'c2');
    expect(state().selected).toBeNull();
  });

  test.each([
    ['c1', 'c2'],
    ['c2', 'c1'],
  ])('the partner stays swapped, picking %s first', async (...cells) => {
    const { state, tap, tick, at } = testStore(gameOn(TOP));
    await tap(...cells);
    await tick();
    expect(boardOf(state().frame).gems[at('c2')]).toBe(3);
  });

  test('a refused swap is shown, and spends nothing', async () => {
    const game = gameOn(TOP);
    const { state, tap, finish } = testStore(game);
    await tap('g8', 'h8');
    expect(state()).toMatchObject({ status: 'playing', frame: { diff: { kind: 'refuse' } } });
    await finish();
    expect(state().game).toBe(game);
  });
});

describe('input during a cascade', () => {
  async function inCascade() {
    const rig = testStore(gameOn(CHAIN));
    await rig.tap('c6', 'c7');
    await rig.tick();
    return rig;
  }

  test('a swap of two settled gems is queued, one at most, and the board stays busy', async () => {
    const { store, state, at, finish } = await inCascade();
    const swipe = (from, to) => (store.press(at(from)), store.swipe(at(to)));
    swipe('g8', 'h8');
    swipe('a8', 'b8');
    expect(state().queued).toEqual([at('g8'), at('h8')]);

    const seen = [];
    store.subscribe(({ status, frame }) =>
      seen.push(status === 'idle' ? status : frame.diff?.pair),
    );
    await finish();
    expect(seen).toContainEqual([at('g8'), at('h8')]);
    expect(seen.indexOf('idle')).toBe(seen.length - 1);
  });

  test('a falling gem is not swapped, even if it lands before the swipe ends', async () => {
    const { store, state, at, finish } = await inCascade();
    store.press(at('c1'));
    await finish();
    store.swipe(at('d1'));
    expect(state()).toMatchObject({ status: 'idle', queued: null });
  });

  test('a settled gem is not swapped with one that has yet to move', async () => {
    const { store, state, at } = await inCascade();
    store.press(at('a2'));
    expect(state().pressed).toBe(at('a2'));
    store.swipe(at('b2'));
    expect(state().queued).toBeNull();
  });

  test('any other tap hurries', async () => {
    const [patient, hasty] = [await inCascade(), await inCascade()];
    await hasty.tap('c1');
    await patient.finish();
    await hasty.finish();
    expect(hasty.state().game).toEqual(patient.state().game);
    expect(hasty.clock.now()).toBeLessThan(patient.clock.now() / 2);
  });
});

test('an answer that comes after a restart is dropped', async () => {
  let answer;
  const resolve = (...move) => new Promise((done) => (answer = () => done(resolveMove(...move))));
  const { store, state, tap, finish } = testStore(gameOn(TOP), { resolve });
  await tap('c1', 'c2');
  expect(state()).toMatchObject({ status: 'thinking', frame: { diff: { kind: 'swap' } } });
  store.load(gameOn(ELL));
  answer();
  await finish();
  expect(makeBoardText(boardOf(state().frame))).toBe(ELL);
  expect(state()).toMatchObject({ status: 'idle', game: { turns: [] } });
});

test('an answer that comes after the swap has glided is still played', async () => {
  let answer;
  const resolve = (...move) => new Promise((done) => (answer = () => done(resolveMove(...move))));
  const game = gameOn(TOP);
  const { state, tap, finish } = testStore(game, { resolve });
  await tap('c1', 'c2');
  await finish();
  expect(state().status).toBe('thinking');
  answer();
  await finish();
  expect(boardOf(state().frame)).toEqual(advance(game, moveOn(game, 'c1-c2')).position.board);
});

test('a move that fails to resolve is reported, and the board is put back', async () => {
  const resolve = () => Promise.reject(new Error('no dealer'));
  const { state, tap, errors } = testStore(gameOn(TOP), { resolve });
  await tap('c1', 'c2');
  expect(errors).toHaveLength(1);
  expect([state().status, makeBoardText(boardOf(state().frame))]).toEqual(['idle', TOP]);
});

describe('help', () => {
  test('an asked hint is an assist, an idle one is not, and a tap ends either', async () => {
    const { store, state, tap } = testStore(gameOn(TOP));
    store.showIdleHint();
    expect(state()).toMatchObject({ hint: { pair: [2, 10] }, game: { assisted: false } });
    store.askHint();
    await flush();
    expect(state()).toMatchObject({ hint: { pair: [2, 10] }, game: { assisted: true } });
    await tap('e5');
    expect(state().hint).toBeNull();
  });

  test('a referee can forbid it', async () => {
    const { store, state } = testStore(gameOn(TOP), {
      referee: { ...FREE_PLAY, allowsHelp: false },
    });
    store.autoMove();
    await flush();
    expect(state().game.turns).toEqual([]);
  });
});

test('after any storm of input, the gems drawn equal the engine’s board', async () => {
  const verbs = ['tap', 'press', 'swipe', 'release', 'autoMove', 'askHint', 'skip', 'tick', 'load'];
  const storms = fc.array(fc.tuple(fc.constantFrom(...verbs), fc.nat(63)), { size: 'large' });
  await fc.assert(
    fc.asyncProperty(storms, async (storm) => {
      const { store, state, tick, finish, errors } = testStore(gameOn(CHAIN));
      for (const [verb, cell] of storm) {
        if (verb === 'tick') await tick();
        else store[verb](verb === 'load' ? gameOn(ELL, String(cell)) : cell);
        if (cell % 2) await flush();
      }
      await finish();
      const { frame, game, status } = state();
      expect([status, frame.pieces.length, errors]).toEqual(['idle', 64, []]);
      expect([boardOf(frame), frame.score]).toEqual([game.position.board, game.tally.score]);
    }),
  );
});

test('a move is committed once, with its decision, whether or not it is animated', async () => {
  const referee = { ...FREE_PLAY, decide: () => ({ dealing: dealingOf('dice', 0.5) }) };
  for (const verb of ['act', 'actAtOnce']) {
    const commits = [];
    const onCommit = (move, game) =>
      commits.push([move.dealing.bias, game.turns.at(-1).dealing.dealer]);
    const { store, state, finish } = testStore(gameOn(TOP), { referee, onCommit });
    for (const pair of [
      [62, 63],
      [2, 10],
    ]) {
      store[verb]({ kind: 'swap', pair }, () => undefined);
      await finish();
    }
    expect(commits).toEqual([[0.5, 'dice']]);
    expect(boardOf(state().frame)).toEqual(state().game.position.board);
  }
});
