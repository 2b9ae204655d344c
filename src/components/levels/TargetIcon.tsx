import type { ReactNode } from 'react';
import { CRATE, HOLE } from '../../core/engine';
import type { Target } from '../../core/levels';
import { GemIcon } from '../gems/GemIcon';
import styles from './TargetIcon.module.css';

/** A target's picture, as big as the text around it. The text beside it must name it. */
export function TargetIcon({ target }: { readonly target: Target }): ReactNode {
  const { gem, obstacle } = target;
  if (obstacle === 'jelly') return <GemIcon decorative gem={HOLE} jelly={2} />;
  if (obstacle === 'locks') return <GemIcon decorative gem={HOLE} mark="lock" />;
  if (obstacle === 'crates') return <GemIcon decorative gem={CRATE} />;
  if (gem !== undefined) return <GemIcon decorative gem={gem} />;
  return (
    <svg className={styles.points} viewBox="-12 -12 24 24" aria-hidden>
      <circle r="10.5" />
      <path d="M0-8Q1-1 8 0Q1 1 0 8Q-1 1-8 0Q-1-1 0-8" />
    </svg>
  );
}
