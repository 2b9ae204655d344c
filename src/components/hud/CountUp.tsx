import { useEffect, useState, type ReactNode } from 'react';

interface Props {
  readonly value: number;
  /** Seconds before it sets off for a new value. Without it, the value is shown as it is. */
  readonly countsAfter?: number;
}

export function CountUp({ value, countsAfter }: Props): ReactNode {
  return countsAfter === undefined ? value : <Counting target={value} wait={countsAfter} />;
}

/** Digits that change on every frame are no easier to read, and each change costs a layout. */
const TICK_MILLISECONDS = 45;

/** The share of the gap that is left after a tick. */
const LEFT = 0.65;

function Counting({ target, wait }: { readonly target: number; readonly wait: number }): ReactNode {
  const [{ shown, chased }, setChase] = useState({ shown: target, chased: target });
  useEffect(() => {
    if (shown === target) return undefined;
    const next = target - Math.trunc((target - shown) * LEFT);
    const delay = TICK_MILLISECONDS + (chased === target ? 0 : 1000 * wait);
    const timer = setTimeout(() => setChase({ shown: next, chased: target }), delay);
    return () => clearTimeout(timer);
  }, [shown, chased, target, wait]);
  return shown;
}
