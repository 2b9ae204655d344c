import { beforeEach, expect, test, vi } from 'vitest';
import { InputError } from '../core/formats';
import { noticeQueue } from './notices';
import { deletions, offerUndo, undoDelete } from './undoDelete';

const notice = () => noticeQueue.getState().notices[0];

beforeEach(() => deletions.setState([], true));

test('a delete is undone once, even after its notice has given way to another', () => {
  const [first, second] = [vi.fn(), vi.fn()];
  offerUndo('“a”', first);
  const { action } = notice();
  offerUndo('2 games', second);
  expect(notice().text).toBe('Deleted 2 games.');
  undoDelete(deletions.getState()[1]);
  action.run();
  expect([first.mock.calls.length, second.mock.calls.length]).toEqual([1, 0]);
  expect(deletions.getState().map(({ what }) => what)).toEqual(['2 games']);
});

test('what has no room to come back says so, and can be tried again', () => {
  offerUndo('“a”', () => {
    throw new InputError('No room.');
  });
  notice().action.run();
  expect([notice().text, deletions.getState().length]).toEqual(['No room.', 1]);
});
