import { useEffect, useState, type ReactNode } from 'react';

interface Props {
  readonly value: number;
  /** While false the value is shown as it is. */
  readonly counting: boolean;
}

export function CountUp({ value, counting }: Props): ReactNode {
  return counting ? <Chase target={value} /> : value;
}

/** Digits that change on every frame are no easier to read, and each change costs a layout. */
const TICK_MILLISECONDS = 45;

/** The share of the gap that is left after a tick. */
const LEFT = 0.65;

function Chase({ target }: { readonly target: number }): ReactNode {
  const [shown, setShown] = useState(target);
  useEffect(() => {
    if (shown === target) return undefined;
    const next = target - Math.trunc((target - shown) * LEFT);
    const timer = setTimeout(() => setShown(next), TICK_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shown, target]);
  return shown;
}
