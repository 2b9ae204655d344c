import type { ReactNode } from 'react';
import { GemIcon } from '../gems/GemIcon';
import styles from './HowToPlay.module.css';

const KEYS: readonly (readonly [keys: string, does: string])[] = [
  ['← ↑ ↓ →', 'Move around the board'],
  ['Enter Space', 'Pick up a gem; an arrow then swaps it'],
  ['Esc', 'Put it down'],
  ['h', 'Hint'],
  ['a', 'Auto move'],
  ['r', 'Restart with a new seed'],
];

export function HowToPlay(): ReactNode {
  return (
    <>
      <p className={styles.example} aria-hidden>
        {[3, 3, 2, 3].map((gem, i) => (
          <GemIcon key={i} gem={gem} decorative />
        ))}
        <span>→</span>
        {[3, 3, 3, 2].map((gem, i) => (
          <GemIcon key={i} gem={gem} decorative />
        ))}
      </p>
      <p>
        Swap two neighbors to line up three or more of a kind. Swipe a gem, or tap it and then its
        neighbor.
      </p>
      <p>
        Falling gems can line up again. That is a combo: gems count double in its second link,
        triple in its third, and so on. Tap to hurry it.
      </p>
      <h3>Keys</h3>
      <dl className={styles.keys}>
        {KEYS.map(([keys, does]) => (
          <div key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
