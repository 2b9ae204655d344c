import type { ReactNode } from 'react';
import type { Sign } from '../../core/words/signs';
import styles from './NumberGrid.module.css';

/** What the numbers below zero and the letters stand for. */
export function NumberKey({ signs }: { readonly signs: readonly Sign[] }): ReactNode {
  return (
    <ul className={styles.key} aria-label="Key to the numbers">
      {signs.map(([sign, meaning]) => (
        <li key={sign}>
          <b translate="no">{sign}</b> {meaning}
        </li>
      ))}
    </ul>
  );
}
