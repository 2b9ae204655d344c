// Evidence soon outgrows a float, so it is kept as base-10 logarithms. −Infinity stands for 0.

/** The logarithm of 100. A fair dealer ever gets there with a chance of 1% at most. */
export const THRESHOLD = 2;

export function logSum(logs: readonly number[]): number {
  const top = logs[indexOfMost(logs)];
  if (top === -Infinity) return top;
  let sum = 0;
  for (const log of logs) sum += Math.exp(Math.LN10 * (log - top));
  return top + Math.log10(sum);
}

export function logAdd(a: number, b: number): number {
  const top = Math.max(a, b);
  return top === -Infinity ? top : top + Math.log10(1 + Math.exp(-Math.LN10 * Math.abs(a - b)));
}

export function indexOfMost(values: readonly number[]): number {
  let most = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[most]) most = i;
  return most;
}
