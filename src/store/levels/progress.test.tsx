import { beforeEach, expect, test, vi } from 'vitest';
import { dealingOf, FAIR } from '../../core/dealers';
import { range } from '../../core/engine';
import { takeOver } from '../../core/game';
import { levelOf, NEW_CAREER, newAttempt, parseLevel } from '../../core/levels';
import { makeReplay } from '../../core/replay/file';
import { parseReplay } from '../../core/replay/read';
import { rulesetOf } from '../../core/rulesets';
import { decode, encode } from '../../platform/storage/format';
import { flush, testStore } from '../../testing/stores';
import { gameFormat } from '../freePlay/format';
import { levelsFormat } from './format';
import { attemptAt, beginWhatIf, dropWhatIf, keyOf, openLevel, progress } from './progress';

vi.mock('../game/browserGame', () => ({
  preloadDealer() {},
  createBrowserGame: (options) => testStore(options.game, options).store,
}));

const own = (fields = {}) => parseLevel({ cols: '6', rows: '6', goal: '900red', ...fields });
const LEVELS = [
  ['a classic level', parseLevel({ level: '11' })],
  ['an arcade level', parseLevel({ level: 'arcade-9' })],
  ['an own classic level', own()],
  ['an own arcade level', own({ ruleset: 'arcade' })],
];

async function moveIn(session) {
  const { board } = session.getState().attempt.game.position;
  session.game.act({ kind: 'swap', pair: rulesetOf(board).legalSwaps(board)[0] });
  await flush();
  return session.getState().attempt;
}

const reload = () =>
  progress.setState(decode(levelsFormat, encode(levelsFormat, progress.getState())));
const dealingsOf = ({ turns, rigged, assisted }) => ({
  rigged,
  assisted,
  // With no tilt, a goal changes nothing.
  dealings: turns.map(({ dealing }) => (dealing.bias ? dealing : dealing.dealer)),
});

beforeEach(() => progress.setState({ career: NEW_CAREER, attempts: [] }));

test.each(LEVELS)('%s is dealt as it was after a reload, and in its replay', async (_, level) => {
  const dealers = ['honest', 'kind', 'profit'].map((choice) => ({ choice }));
  for (const dealer of [...dealers, { dealing: dealingOf('dice', 0.5) }]) {
    progress.setState({ attempts: [] });
    const request = { level, ...dealer };
    const { game, director } = await moveIn(openLevel(request));
    reload();
    const resumed = attemptAt(request);
    const replay = parseReplay(makeReplay(game));
    expect(resumed).toMatchObject({ level, director, game: { position: game.position } });
    expect([resumed.game, replay].map(dealingsOf)).toEqual(Array(2).fill(dealingsOf(game)));
    expect(levelOf(replay)).toEqual(level);

    // Free play has no goal, so nobody goes on dealing for one.
    const taken = decode(gameFormat, encode(gameFormat, takeOver(replay, 1)));
    const [{ dealing }] = replay.turns;
    expect(taken.dealing).toEqual(dealing.wants ? FAIR : dealing);
    expect(taken.game).toMatchObject({ position: game.position, rigged: game.rigged });
  }
});

test('a level of one’s own has an attempt for each director, and one on the map keeps its own', async () => {
  for (const [level, second] of [
    [own(), 'honest'],
    [LEVELS[0][1], 'profit'],
  ]) {
    const first = await moveIn(openLevel({ level, choice: 'profit' }));
    expect((await moveIn(openLevel({ level, choice: 'honest' }))).director).toBe(second);
    expect(attemptAt({ level, choice: 'profit' }).game.setup.seed).toBe(first.game.setup.seed);
  }
});

test('levels of one’s own make room for each other, and never push out one on the map', async () => {
  await moveIn(openLevel({ level: LEVELS[0][1] }));
  for (const n of range(31)) await moveIn(openLevel({ level: own({ moves: `${n + 5}` }) }));
  expect(progress.getState().attempts.map(({ level }) => level.number)).toEqual([
    ...Array(30).fill(0),
    11,
  ]);
});

test.each([
  ['a move', () => {}],
  ['a purchase', (session) => session.buy('moves')],
])('after %s, a what-if is played, reloaded and lost on a copy alone', async (_, act) => {
  const request = { level: LEVELS[0][1] };
  const real = openLevel(request);
  await moveIn(real);
  real.game.skip();
  act(real);
  reload();
  const before = progress.getState();

  beginWhatIf({ attempt: attemptAt(request), career: before.career }, { ...NEW_CAREER, spent: 50 });
  await moveIn(openLevel(request));
  reload();
  const copy = openLevel(request);
  copy.buy('bombs');
  copy.giveUp();
  const { game, practiceCareer, settled } = attemptAt(request);
  expect([game.turns.length, practiceCareer.spent, settled]).toEqual([2, 53, true]);
  expect(game.position.seed).not.toBe(before.attempts[0].game.position.seed);

  dropWhatIf(keyOf(request));
  expect(progress.getState()).toEqual(before);
});

test('a challenge is the same fair game for everyone, off the record, and ends with no offer', async () => {
  const level = own({ moves: '1' });
  const career = { ...NEW_CAREER, bombs: 5, recent: Array(10).fill(true) };
  progress.setState({ career, choice: 'profit' });
  const session = openLevel({ level, seed: 'same' });
  session.bomb(0);
  const { game, settled } = await moveIn(session);
  reload();
  expect(game.start).toEqual(newAttempt(level, 'same').start);
  expect([game.turns.map(({ action }) => action.kind), game.rigged, settled]).toEqual([
    ['swap'],
    false,
    true,
  ]);
  expect(progress.getState().career).toEqual(career);
  expect(attemptAt({ level, seed: 'same' })).toMatchObject({ challenge: true, settled: true });
  expect(attemptAt({ level }).game.turns).toEqual([]);
});
