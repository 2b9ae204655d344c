import { useAnimationFrame } from 'framer-motion';
import { useState, type ReactNode } from 'react';

interface Props {
  readonly value: number;
  /** While false the value is shown as it is, and no frames run. */
  readonly counting: boolean;
}

export function CountUp({ value, counting }: Props): ReactNode {
  return counting ? <Chase target={value} /> : value;
}

/** Closes this share of the gap each second, as a rate of decay. */
const EAGERNESS = 9;

function Chase({ target }: { readonly target: number }): ReactNode {
  const [shown, setShown] = useState(target);
  useAnimationFrame((_time, milliseconds) => {
    const gap = (target - shown) * Math.exp((-EAGERNESS * milliseconds) / 1000);
    setShown(Math.abs(gap) < 0.5 ? target : target - gap);
  });
  return Math.round(shown);
}
