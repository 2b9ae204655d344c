import { InputError } from '../formats';

export const REPLAY_LIMITS = { moves: 10_000, bytes: 5_000_000 };

export const tooBig = (): InputError =>
  new InputError(`The replay is over the limit of ${REPLAY_LIMITS.bytes / 1e6} MB.`);

export function checkMoveCount(moves: number): void {
  if (moves <= REPLAY_LIMITS.moves) return;
  throw new InputError(`The replay has ${moves} moves, and the limit is ${REPLAY_LIMITS.moves}.`);
}
