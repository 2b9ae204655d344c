import { expect, test } from 'vitest';
import { legalSwaps } from '../../core/engine';
import { LEVELS, NEW_CAREER, newAttempt, standingOf } from '../../core/levels';
import { testStore } from '../../testing/stores';
import { createSession } from './session';

const level = { ...LEVELS[10], moveLimit: 1 };

function open(changes = {}) {
  let table;
  const attempt = {
    key: 'k',
    level,
    director: 'profit',
    secret: false,
    game: newAttempt(level, 's'),
    log: [],
    rehearsal: false,
    settled: false,
    ...changes,
  };
  const session = createSession(
    { attempt, career: NEW_CAREER },
    () => 1000,
    (options) => (table = testStore(options.game, options)).store,
  );
  async function move() {
    session.game.act({ kind: 'swap', pair: legalSwaps(table.state().game.position.board)[0] });
    await table.finish();
  }
  return { session, move, finish: () => table.finish(), state: session.getState };
}

test('out of moves, an attempt waits: it can buy five more, or be given up once', async () => {
  const { session, move, state } = open();
  await move();
  await move();
  expect(state()).toMatchObject({
    attempt: { settled: false, log: [[{ rule: 'Easy wins' }]] },
    career: { recent: [] },
  });

  session.buy('moves');
  await move();
  expect(standingOf(level, state().attempt.game).movesLeft).toBe(4);
  expect(state().attempt.log[1].map(({ rule }) => rule)).toContain('Purchase boost');

  session.giveUp();
  session.giveUp();
  session.buy('bombs');
  await move();
  expect(state().career).toMatchObject({ recent: [false], spent: 1, bombs: 0 });
  expect(state().attempt.game.turns).toHaveLength(2);
});

test('a bomb must be owned, and is used up', async () => {
  const { session, finish, state } = open();
  session.bomb(9);
  await finish();
  expect(state().attempt.game.turns).toHaveLength(0);
  session.buy('bombs');
  session.bomb(9);
  await finish();
  expect([state().career.bombs, state().attempt.game.turns.length]).toEqual([9, 1]);
});

test('a win counts once, with its stars', async () => {
  const { move, state } = open({ level: { ...LEVELS[10], goal: [{ count: 3 }] } });
  await move();
  await move();
  expect(state()).toMatchObject({
    attempt: { settled: true },
    career: { recent: [true], stars: { 11: 3 } },
  });
});

test('pretending can be taken back, until a move is made on it', async () => {
  const { session, move, state } = open();
  session.pretend({ spent: 20 });
  session.stopPretending();
  expect(state()).toMatchObject({ attempt: { rehearsal: false }, career: { spent: 0 } });
  session.pretend({ spent: 20 });
  await move();
  session.stopPretending();
  expect(state().attempt.rehearsal).toBe(true);
});

test('a what-if that was never acted on costs no stars, even after a reload', async () => {
  const before = open({ level: { ...LEVELS[10], goal: [{ count: 3 }] } });
  before.session.pretend({ spent: 20 });
  const { session, move, state } = open(before.state().attempt);
  session.stopPretending();
  await move();
  expect(state().career).toMatchObject({ stars: { 11: 3 }, spent: 0 });
});

test('a what-if after the last move does not hide a loss', async () => {
  const { session, move, state } = open();
  await move();
  session.pretend({ recent: [true, true] });
  session.giveUp();
  expect(state()).toMatchObject({ attempt: { rehearsal: false }, career: { recent: [false] } });
});
