/** Each call gives the next number of a stream, from 0 up to but without 1. */
export type Random = () => number;

/** Each purpose has its own stream, so that asking for a hint cannot change a deal. */
export type Purpose = 'start' | 'dealer' | 'bot';

/** The same seed, purpose and move always give the same stream, so no random state is stored. */
export function randomStream(
  seed: string,
  purpose: Purpose,
  move = 0,
): Random {
  // The sfc32 generator. Its words live in a typed array, which keeps them unboxed.
  const state = new Int32Array(4);
  state[0] = hash(seed, hash(purpose, 1));
  state[1] = hash(seed, move + 2);
  state[2] = hash(purpose, move + 3);
  for (let round = 0; round < 12; round++) nextWord(state);
  return () => nextWord(state) / 2 ** 32;
}

function nextWord(state: Int32Array): number {
  const word = (state[0] + state[1] + state[3]++) >>> 0;
  state[0] = state[1] ^ (state[1] >>> 9);
  state[1] = state[2] + (state[2] << 3);
  state[2] = ((state[2] << 21) | (state[2] >>> 11)) + word;
  return word;
}

function hash(text: string, salt: number): number {
  let value = Math.imul(salt, 0x9e3779b1);
  for (let i = 0; i < text.length; i++) {
    value =
      Math.imul(
        value ^ (value >>> 15) ^ (text.charCodeAt(i) << 8),
        0x85ebca6b,
      ) + 1;
  }
  return value ^ (value >>> 13);
}

export const below = (count: number, random: Random): number =>
  Math.floor(random() * count);

export function pick<T>(items: readonly T[], random: Random): T {
  return items[below(items.length, random)];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = items.slice();
  for (let i = result.length - 1; i > 0; i--) {
    const j = below(i + 1, random);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
