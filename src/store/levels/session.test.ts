import { expect, test } from 'vitest';
import { legalSwaps } from '../../core/engine';
import { CAMPAIGNS, LEVELS, NEW_CAREER, newAttempt, standingOf } from '../../core/levels';
import { parseCell } from '../../core/formats';
import { hintFor } from '../../core/levels/hints';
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
    practice: false,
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
    attempt: { settled: false, log: [[{ rule: 'easy-wins' }]] },
    career: { recent: [] },
  });

  session.buy('moves');
  await move();
  expect(standingOf(level, state().attempt.game).movesLeft).toBe(4);
  expect(state().attempt.log[1].map(({ rule }) => rule)).toContain('purchase-boost');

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

test('a bomb aimed at a gap is kept', async () => {
  const mushroom = CAMPAIGNS.arcade[5];
  const { session, finish, state } = open({ level: mushroom, game: newAttempt(mushroom, 's') });
  session.buy('bombs');
  session.bomb(parseCell(mushroom.rules, 'a7'));
  await finish();
  expect([state().career.bombs, state().attempt.game.turns.length]).toEqual([10, 0]);
});

test('the hint that comes by itself serves the goal too, and is no help on the record', () => {
  const wells = CAMPAIGNS.arcade[11];
  const game = newAttempt(wells, 's');
  const { session } = open({ level: wells, game });
  session.game.showIdleHint();
  expect(session.game.getState()).toMatchObject({
    hint: { pair: hintFor(wells, game).pair, asked: false },
    game: { assisted: false },
  });
});
