import type { ReactNode } from 'react';
import type { Gem } from '../../core/engine';
import { colorName } from '../../core/formats';
import styles from './GemIcon.module.css';
import { GemStyles } from './GemStyles';

interface Props {
  readonly gem: Gem;
  /** Hides it from screen readers, where the text beside it already names it. */
  readonly decorative?: boolean;
}

/** A gem off the board, as big as the text around it. */
export function GemIcon({ gem, decorative }: Props): ReactNode {
  const label = decorative
    ? { 'aria-hidden': true }
    : { role: 'img', 'aria-label': colorName(gem) };
  return (
    <>
      <GemStyles />
      <span className={`${styles.icon} gem-${gem}`} {...label} />
    </>
  );
}
