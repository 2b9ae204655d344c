import type { ReactNode } from 'react';
import { range } from '../../core/engine';
import styles from './Histogram.module.css';

interface Props {
  readonly label: string;
  readonly samples: readonly number[];
  /** The one value to point out. */
  readonly actual: number;
}

const BINS = 24;

/** Points that might have been, with the points that were. */
export function Histogram({ label, samples, actual }: Props): ReactNode {
  const sorted = samples.toSorted((a, b) => a - b);
  const top = Math.max(
    sorted[Math.floor(0.99 * (sorted.length - 1))],
    Math.min(actual, 3 * sorted[sorted.length - 1]),
  );
  const width = Math.ceil((top + 1) / BINS);
  const binOf = (points: number): number => Math.min(BINS - 1, Math.floor(points / width));
  const counts = range(BINS).map((bin) => samples.filter((points) => binOf(points) === bin).length);
  const tallest = Math.max(...counts);
  return (
    <div role="img" aria-label={label}>
      <div className={styles.bars}>
        {counts.map((count, bin) => (
          <div key={bin} data-actual={bin === binOf(actual) ? actual : undefined}>
            {count > 0 && <span style={{ height: `${(100 * count) / tallest}%` }} />}
          </div>
        ))}
      </div>
      <div className={styles.axis}>
        <span>0</span>
        <span>points under a fair dealer</span>
        <span>{(BINS - 1) * width}+</span>
      </div>
    </div>
  );
}
